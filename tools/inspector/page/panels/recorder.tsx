/** Records what this page does, offers it as a file, and replays that or any other. */

import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

import { limits } from "../../../web/generated/gua.ts";
import type { Recorded, RecordingNeeds } from "../model/messages.ts";
import { counted } from "../model/text.ts";
import { useInspector } from "../parts/context.ts";
import { Question } from "../parts/controls.tsx";

/** Base64 adds a third, and the secrets need room too. */
const LARGEST_FILE = limits.MAX_REQUEST_BYTES / 2;

interface Proposal extends RecordingNeeds {
  name: string;
  file: string;
}

export function Recorder(props: { recorded?: Recorded; playedSteps: number }): VNode {
  const { recorded } = props;
  const { game, attempt } = useInspector();
  const [isRecording, setRecording] = useState(false);
  const [proposal, propose] = useState<Proposal>();
  const [replaying, setReplaying] = useState<Proposal>();
  const picker = useRef<HTMLInputElement>(null);
  useEffect(() => setRecording(false), [game]);

  const toggleRecording = (): void =>
    attempt(async (game) => {
      await game.ask(isRecording ? "stop_recording" : "start_recording", {});
      setRecording(!isRecording);
    });
  const check = (chosen: File): void =>
    attempt(async (game) => {
      const file = await base64Of(chosen);
      propose({ name: chosen.name, file, ...(await game.ask("check_recording", { file })) });
    });
  const replay = (proposal: Proposal, field: (name: string) => string): void =>
    attempt(async (game) => {
      const entries = proposal.secretKeys.map((key, index) => [key, field(`${index}`)] as const);
      setReplaying(proposal);
      const isWhole = await game
        .ask("replay", { file: proposal.file, secrets: Object.fromEntries(entries) })
        .finally(() => setReplaying(undefined));
      return isWhole ? `Replayed ${counted(proposal.steps, "step")}` : "Stopped the replay";
    });

  const own = recorded && new File([recorded.json], "recording.json", { type: "application/json" });
  const isBusy = !game || isRecording || !!replaying;
  return (
    <>
      <div class="joined" role="group" aria-label="Recording">
        <button
          class={isRecording ? "record on" : "record"}
          disabled={!game || !!replaying}
          onClick={toggleRecording}
        >
          {isRecording ? "Stop recording" : "Record"}
        </button>
        {replaying ? (
          <button onClick={() => attempt((game) => game.ask("stop_replay", {}))}>
            Stop replay ({props.playedSteps}/{replaying.steps})
          </button>
        ) : (
          <button disabled={isBusy || !own} onClick={() => own && check(own)}>
            Replay
          </button>
        )}
        <button disabled={isRecording || !own} onClick={() => own && download(own)}>
          Download
        </button>
        <button disabled={isBusy} onClick={() => picker.current?.click()}>
          Replay file…
        </button>
      </div>
      <input
        type="file"
        accept=".json"
        hidden
        ref={picker}
        onChange={({ currentTarget }) => {
          if (currentTarget.files?.[0]) check(currentTarget.files[0]);
          currentTarget.value = "";
        }}
      />
      {!isRecording && !!recorded?.omitted.length && (
        <p class="omitted">The recording lacks {recorded.omitted.join("; ")}.</p>
      )}
      {proposal && (
        <Question
          title={`Replay ${proposal.name}?`}
          yes={`Replay ${counted(proposal.steps, "step")}`}
          onYes={(field) => replay(proposal, field)}
          onClose={() => propose(undefined)}
        >
          <Needs {...proposal} />
        </Question>
      )}
    </>
  );
}

function Needs({ confirmedActions, secretKeys }: RecordingNeeds): VNode {
  return (
    <>
      <p>It starts from the screen that the game is on now.</p>
      {confirmedActions.length > 0 && (
        <p class="warning">
          It confirms what the game wants a person to confirm: {confirmedActions.join(", ")}
        </p>
      )}
      {secretKeys.map((key, index) => (
        <label class="field">
          Secret {key}
          <input type="password" name={`${index}`} autocomplete="off" required />
        </label>
      ))}
    </>
  );
}

/** The server gets the bytes as they are, and works out their encoding. */
async function base64Of(file: File): Promise<string> {
  if (file.size > LARGEST_FILE) {
    throw new Error(`${file.name} is over ${LARGEST_FILE / 1024} KiB. Play it with gua replay.`);
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

function download(file: File): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  URL.revokeObjectURL(link.href);
}
