/** The PvPoke link that sets up a row of a reference file. */
export function pvpokeLink(row) {
  const field = (side, name) => row[`${side}_${name}`];
  const fighter = (side) => [...["species", "level", "iv_atk", "iv_def", "iv_hp"].map((name) => field(side, name)), 4, 4, 1, 1].join("-");
  const moves = (side) => ["fast", "charged1", "charged2"].map((name) => field(side, name) || 0).join("-");
  return `https://pvpoke.com/battle/${row.league}/${fighter("a")}/${fighter("b")}/${row.a_shields}${row.b_shields}/${moves("a")}/${moves("b")}/`;
}

/** The rows of a reference file, which has no quoted cells. */
export function rowsOf(csv) {
  const [header, ...lines] = csv.trim().split(/\r?\n/).map((line) => line.split(","));
  return lines.map((cells) => Object.fromEntries(header.map((name, column) => [name, cells[column]])));
}
