/** The live tree. Only the rows in view exist, so its cost hardly depends on the game's size. */

import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

import { type Filter, listRows, matcher, type Row } from "../model/rows.ts";
import { counted } from "../model/text.ts";
import { ancestors, content, marks, type Tree } from "../model/tree.ts";
import { Empty, Search, Toggle } from "../parts/controls.tsx";

const ROW_HEIGHT = 26;
const SPARE_ROWS = 8;
const INDENT = 12;
/** Deeper rows are indented no further, or nothing of them would be left to read. */
const DEEPEST_INDENT = 12;

/** Each choice is a new object, so that choosing a node again brings it into view again. */
export interface Choice {
  id: string;
}

export function TreePanel(props: {
  tree: Tree;
  choice?: Choice;
  choose: (choice: Choice) => void;
  point: (id?: string) => void;
}): VNode {
  const { tree, choice, choose, point } = props;
  const [filter, setFilter] = useState<Filter>({
    search: "",
    showsHidden: false,
    collapsed: new Set(),
  });
  const { rows, matches } = useMemo(() => listRows(tree, filter), [tree, filter]);
  const at = useMemo(() => rows.findIndex(({ node }) => node.id === choice?.id), [rows, choice]);
  const list = useRef<HTMLDivElement>(null);
  const [top, setTop] = useState(0);

  const revealed = useRef<Choice>(undefined);
  useLayoutEffect(() => {
    const node = choice && tree.byId.get(choice.id);
    if (!node || revealed.current === choice || !list.current) return;
    if (at >= 0) {
      revealed.current = choice;
      return scrollToRow(list.current, at);
    }
    const collapsed = new Set(filter.collapsed);
    for (const ancestor of ancestors(tree, node)) collapsed.delete(ancestor.id);
    const search = matcher(filter)(node) ? filter.search : "";
    setFilter({ search, collapsed, showsHidden: filter.showsHidden || !node.visible });
  }, [choice, at]);
  useEffect(focusSearchOnSlash, []);

  const toggle = ({ node, isExpanded }: Row): void => {
    const collapsed = new Set(filter.collapsed);
    if (isExpanded) collapsed.add(node.id);
    else collapsed.delete(node.id);
    setFilter({ ...filter, collapsed });
  };
  const goTo = (index: number): void => {
    const row = rows[Math.max(0, Math.min(index, rows.length - 1))];
    if (row) choose({ id: row.node.id });
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const row = rows[at];
    const page = Math.floor((list.current?.clientHeight ?? 0) / ROW_HEIGHT);
    const parent = (): number => rows.findIndex(({ node }) => node.id === row?.node.parentId);
    const move = {
      ArrowDown: () => goTo(at + 1),
      ArrowUp: () => goTo(at - 1),
      PageDown: () => goTo(at + page),
      PageUp: () => goTo(at - page),
      Home: () => goTo(0),
      End: () => goTo(rows.length),
      ArrowRight: () => (row?.isExpanded === false ? toggle(row) : row?.isExpanded && goTo(at + 1)),
      ArrowLeft: () => (row?.isExpanded ? toggle(row) : row?.depth && goTo(parent())),
    }[event.key];
    if (!move || event.altKey) return;
    event.preventDefault();
    move();
  };
  const onSearchKey = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" && event.key !== "ArrowDown") return;
    event.preventDefault();
    goTo(rows.findIndex((row) => row.isMatch));
    list.current?.focus();
  };
  const search = (text: string): void => {
    setFilter({ ...filter, search: text, collapsed: new Set() });
    list.current?.scrollTo(0, 0);
  };

  // No list is taller than the display, so nothing needs measuring.
  const count = Math.ceil(Math.max(screen.height, innerHeight) / ROW_HEIGHT) + 2 * SPARE_ROWS;
  const first = Math.max(0, Math.floor(top / ROW_HEIGHT) - SPARE_ROWS);
  return (
    <section class="panel tree" aria-label="Tree">
      <div class="bar">
        <Search
          id="search"
          label="Search nodes"
          text={filter.search}
          set={search}
          onKeyDown={onSearchKey}
        />
        <Toggle
          label="Hidden"
          isOn={filter.showsHidden}
          set={(showsHidden) => setFilter({ ...filter, showsHidden })}
        />
      </div>
      {rows.length === 0 && (
        <Empty title={tree.nodes.length > 0 ? "No node matches" : "No nodes yet"}>
          {tree.nodes.length > 0 && "Search by role, name, text or id."}
        </Empty>
      )}
      <div
        class="scroll"
        role="tree"
        aria-label="Nodes"
        aria-activedescendant={at >= 0 ? `row-${at}` : undefined}
        tabIndex={0}
        ref={list}
        onScroll={(event) => setTop(event.currentTarget.scrollTop)}
        onKeyDown={onKeyDown}
        onPointerLeave={() => point(undefined)}
      >
        <div class="rows" style={{ height: `${rows.length * ROW_HEIGHT}px` }}>
          {rows.slice(first, first + count).map((row, offset) => (
            <TreeRow
              key={offset}
              row={row}
              index={first + offset}
              isChosen={first + offset === at}
              {...{ choose, point, toggle }}
            />
          ))}
        </div>
      </div>
      <footer>
        {matches.toLocaleString("en")} of {counted(tree.nodes.length, "node")}
      </footer>
    </section>
  );
}

function TreeRow(props: {
  row: Row;
  index: number;
  isChosen: boolean;
  choose: (choice: Choice) => void;
  point: (id: string) => void;
  toggle: (row: Row) => void;
}): VNode {
  const { node, depth, isExpanded, isMatch } = props.row;
  return (
    <div
      id={`row-${props.index}`}
      role="treeitem"
      class={isMatch && node.visible ? "row" : "row dim"}
      aria-level={depth + 1}
      aria-expanded={isExpanded}
      aria-selected={props.isChosen}
      style={{
        top: `${props.index * ROW_HEIGHT}px`,
        height: `${ROW_HEIGHT}px`,
        paddingLeft: `${Math.min(depth, DEEPEST_INDENT) * INDENT}px`,
      }}
      onClick={() => props.choose({ id: node.id })}
      onPointerMove={() => props.point(node.id)}
    >
      <span class="twisty" onClick={() => isExpanded !== undefined && props.toggle(props.row)} />
      <span class={node.actions.length > 0 ? "role operable" : "role"}>{node.role}</span>
      <span class="name">{node.label}</span>
      <span class="content">{content(node)}</span>
      {marks(node).map((mark) => (
        <span class="mark">{mark}</span>
      ))}
    </div>
  );
}

/** A row that is just out of view is brought to the edge, and one that is far away to the middle. */
function scrollToRow(list: HTMLElement, index: number): void {
  const [highest, lowest] = [index * ROW_HEIGHT, (index + 1) * ROW_HEIGHT - list.clientHeight];
  const nearest = Math.max(lowest, Math.min(list.scrollTop, highest));
  const isFar = Math.abs(nearest - list.scrollTop) > list.clientHeight;
  list.scrollTop = isFar ? (highest + lowest) / 2 : nearest;
}

function focusSearchOnSlash(): () => void {
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== "/" || (event.target as Element).matches("input, textarea, select")) return;
    event.preventDefault();
    document.querySelector<HTMLInputElement>("#search")?.select();
  };
  addEventListener("keydown", onKeyDown);
  return () => removeEventListener("keydown", onKeyDown);
}
