/** A searchable table of text, which draws only so many rows. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { searcher } from "../model/rows.ts";
import { counted } from "../model/text.ts";
import { Empty, Search } from "./controls.tsx";

export const MOST_ROWS = 300;

/** How many rows there are, and how many of them are drawn. */
export function RowCount({ count, noun }: { count: number; noun: string }): VNode {
  return (
    <span class="faint">
      {count > MOST_ROWS && `${MOST_ROWS} of `}
      {counted(count, noun)}
    </span>
  );
}

export function Table(props: {
  /** What a row is. */
  noun: string;
  columns: string[];
  rows: string[][];
  /** Shown in place of a table with no rows. */
  empty: VNode;
  classOf?: (row: string[]) => string | undefined;
}): VNode {
  const [search, setSearch] = useState("");
  if (props.rows.length === 0) return props.empty;
  const hasWords = searcher(search);
  const rows = props.rows.filter((row) => hasWords(row.join(" ").toLowerCase()));
  return (
    <>
      <div class="bar">
        <Search label={`Search ${props.noun}s`} text={search} set={setSearch} />
        <RowCount count={rows.length} noun={props.noun} />
      </div>
      <div class="scroll" tabIndex={0}>
        {rows.length === 0 ? (
          <Empty title="Nothing matches" />
        ) : (
          <table>
            <thead>
              <tr>
                {props.columns.map((column) => (
                  <th>{column}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.slice(0, MOST_ROWS).map((row) => (
                <tr class={props.classOf?.(row)}>
                  {row.map((cell) => (
                    <td>{cell}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </div>
    </>
  );
}
