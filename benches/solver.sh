#!/usr/bin/env bash
# Times `locanda duel` on the 1,500 duels of best-fast-first.csv, each as the whole command and the
# best of five runs, with a checksum of what it prints and a count of what it left unsettled.
#
#   benches/solver.sh [GAMEMASTER [CASES.csv]]
set -euo pipefail
cd "$(dirname "$0")/.."
data=${1:-../shared/pvpoke/gamemaster.json}
cases=${2:-../shared/pvpoke/best-fast-first.csv}
locanda=${LOCANDA:-target/release/locanda}
[[ -n ${LOCANDA:-} ]] || cargo build --quiet --release --bin locanda
out=$(mktemp)
trap 'rm -f "$out"' EXIT

measure() {
  local order=$1 play=$2 TIMEFORMAT=%R seconds
  seconds=$(for _ in 1 2 3 4 5; do
    { time "$locanda" duel --data "$data" --order "$order" --play "$play" "$cases" > "$out"; } 2>&1
  done | sort -n | sed -n 1p)
  awk -v title="$order, $play" -v seconds="$seconds" -v sum="$(cksum < "$out" | cut -d' ' -f1)" '
    /,unsettled/ { verdicts++ }
    /[0-9]\.\.[0-9]/ { floors++ }
    /,$/ { chances++ }
    END {
      printf "%-24s %6.3f ms a duel  checksum %10s  unsettled: %d verdicts, %d floors, %d chances\n",
        title, 1000 * seconds / (NR - 1), sum, verdicts, floors, chances
    }' "$out"
}

measure fast-first standard
for order in fast-first simultaneous charged-first; do
  measure $order verdict
  measure $order best
done
