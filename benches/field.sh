#!/usr/bin/env bash
# Times `locanda matrix` on a group of 1,000 and `locanda rank` on the Great League, each as the
# whole command and the best of five runs, with a checksum of what it prints.
#
#   benches/field.sh [GAMEMASTER]
set -euo pipefail
cd "$(dirname "$0")/.."
data=${1:-../shared/pvpoke/gamemaster.json}
locanda=${LOCANDA:-target/release/locanda}
[[ -n ${LOCANDA:-} ]] || cargo build --quiet --release --bin locanda
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

measure() {
  local title=$1 cells=$2 TIMEFORMAT=%R seconds
  shift 2
  seconds=$(for _ in 1 2 3 4 5; do { time "$locanda" "$@" --data "$data" > "$work/out.csv"; } 2>&1; done | sort -n | sed -n 1p)
  printf '%-44s %6s s  checksum %10s' "$title" "$seconds" "$(cksum < "$work/out.csv" | cut -d' ' -f1)"
  awk -v cells="$cells" -v seconds="$seconds" 'BEGIN { if (cells) printf "  %9d cells/s", cells / seconds; print "" }'
}

measure "rank, Great League, all cores" 0 rank
sed -n 2,1001p "$work/out.csv" | cut -d, -f2,4-6 > "$work/fixed"
cut -d, -f1 "$work/fixed" > "$work/automatic"
cells=$(($(wc -l < "$work/fixed") ** 2))

# With equal shields one duel fills two cells. With unequal ones every cell is a duel of its own.
for moves in fixed automatic; do
  for shields in 1-1 2-1; do
    measure "matrix, $moves moves, shields $shields, one core" "$cells" matrix --shields "$shields" "$work/$moves"
  done
done
