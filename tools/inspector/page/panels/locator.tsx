/** Code to copy that finds the chosen node. The server writes it, as it does for exported tests. */

import type { VNode } from "preact";
import { useCallback, useState } from "preact/hooks";

import type { Connection } from "../model/connection.ts";
import type { Language } from "../model/messages.ts";
import { usePolled } from "../parts/context.ts";
import { Tabs, Wrapped } from "../parts/controls.tsx";

const LANGUAGES: Record<Language, string> = { csharp: "C#", python: "Python", shell: "Shell" };
/** What singles a node out changes with the rest of the tree. */
const PAUSE_MS = 2000;
/** Arrowing through the tree asks only about the node where it stops. */
const SETTLE_MS = 60;

export function Locator({ nodeId }: { nodeId: string }): VNode {
  const [language, setLanguage] = useState<Language>("csharp");
  const locate = useCallback(
    async (game: Connection) => ({ nodeId, code: await game.ask("locate", { nodeId }) }),
    [nodeId],
  );
  const { value, error } = usePolled(locate, PAUSE_MS, SETTLE_MS);
  const code = value?.nodeId === nodeId ? value.code?.[language] : undefined;
  return (
    <>
      <div class="line spread">
        <h3>Locator</h3>
        <Tabs label="Language" titles={LANGUAGES} chosen={language} choose={setLanguage} />
      </div>
      {code ? (
        <>
          <Snippet name="locator" code={code.locator} />
          {code.action && <Snippet name="action" code={code.action} />}
          <Snippet name="wait" code={code.wait} />
        </>
      ) : (
        <p class="snippet faint">{error ?? "…"}</p>
      )}
    </>
  );
}

function Snippet({ name, code }: { name: string; code: string }): VNode {
  const [copied, setCopied] = useState<string>();
  const copy = (): void => void navigator.clipboard.writeText(code).then(() => setCopied(code));
  return (
    <div class="snippet">
      <code>
        <Wrapped text={code} />
      </code>
      <button aria-label={`Copy ${name}`} onClick={copy} onBlur={() => setCopied(undefined)}>
        {copied === code ? "Copied" : "Copy"}
      </button>
    </div>
  );
}
