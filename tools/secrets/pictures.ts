/** The colours in the pictures of a trace, as a browser decodes them. */

import { launchBrowser } from "../web/testing.ts";

/** For each picture, how many pixels have each of the game's two colours. */
export async function coloursIn(trace: string): Promise<{ magenta: number; cyan: number }[]> {
  const sources = trace.match(/data:image\/png;base64,[^"]+/g) ?? [];
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage();
    return await page.evaluate(async (sources) => {
      const counts = [];
      for (const source of sources) {
        const image = await createImageBitmap(await (await fetch(source)).blob());
        const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
        if (!canvas) throw new Error("There is no canvas.");
        canvas.drawImage(image, 0, 0);
        const { data } = canvas.getImageData(0, 0, image.width, image.height);
        const count = { magenta: 0, cyan: 0 };
        for (let at = 0; at < data.length; at += 4) {
          if (data[at + 2] !== 255) continue;
          if (data[at] === 255 && data[at + 1] === 0) count.magenta++;
          if (data[at] === 0 && data[at + 1] === 255) count.cyan++;
        }
        counts.push(count);
      }
      return counts;
    }, sources);
  } finally {
    await browser.close();
  }
}
