// The protocol of docs/sealed-rolls.md, section by section. It shares no code with the site.
import { createCipheriv, createHash } from "node:crypto";
import { crc32, inflateRawSync } from "node:zlib";

export const [SEAL, RECEIPT, REPLAY] = [4, 5, 6];
const MODES = ["new", "old"];

function insist(condition, reason) {
  if (!condition) throw new Error(reason);
}

function littleEndian(value, length) {
  const bytes = Buffer.alloc(8);
  bytes.writeBigUInt64LE(BigInt(value));
  return bytes.subarray(0, length);
}

// Links

export function readLink(address) {
  const bytes = Buffer.from(address.trim().split("/").at(-1), "base64url");
  insist(crc32(bytes.subarray(0, -4)) === bytes.readUInt32LE(bytes.length - 4), "checksum");
  const kind = bytes[1] % 128;
  insist(bytes[0] === 1 && [SEAL, RECEIPT, REPLAY].includes(kind), "version or kind");
  const body = bytes[1] >= 128 ? inflateRawSync(bytes.subarray(2, -4)) : bytes.subarray(2, -4);

  let at = 0;
  const take = (count) => body.subarray(at, (at += count));
  const number = () => {
    const [byte] = take(1);
    return byte >= 128 ? byte - 128 + 128 * number() : byte;
  };
  const text = () => take(number()).toString();
  const link = { kind, algorithm: take(1)[0], fingerprint: take(32), mode: MODES[number()] };
  link.lines = Array.from({ length: number() }, () => ({ source: text(), count: number() }));
  if (kind === REPLAY) link.seed = take(32);
  else Object.assign(link, { player: text(), note: text(), commitment: take(32) });
  if (kind === RECEIPT) Object.assign(link, { secret: take(32), phrase: text() });
  insist(at === body.length, "length");
  return link;
}

/** The payload of a link, uncompressed. */
export function writeLink(link) {
  const number = (value) => (value < 128 ? [value] : [128 + (value % 128), ...number(value >> 7)]);
  const text = (words) => [...number(Buffer.byteLength(words)), ...Buffer.from(words)];
  const bytes = [1, link.kind, link.algorithm, ...link.fingerprint, MODES.indexOf(link.mode), ...number(link.lines.length)];
  for (const { source, count } of link.lines) bytes.push(...text(source), ...number(count));
  if (link.kind === REPLAY) bytes.push(...link.seed);
  else bytes.push(...text(link.player), ...text(link.note), ...link.commitment);
  if (link.kind === RECEIPT) bytes.push(...link.secret, ...text(link.phrase));
  return Buffer.from([...bytes, ...littleEndian(crc32(Buffer.from(bytes)), 4)]).toString("base64url");
}

// Hashes

export function H(...parts) {
  const hash = createHash("sha256");
  for (const part of parts.map((part) => Buffer.from(part))) hash.update(littleEndian(part.length, 8)).update(part);
  return hash.digest();
}

const terms = ({ algorithm, fingerprint, mode, player, note, lines }) =>
  [[algorithm], fingerprint, mode, player, note, ...lines.flatMap(({ source, count }) => [source, littleEndian(count, 4)])];

export const commitmentOf = (link) => H("locanda seal", link.secret, ...terms(link));
const digitsOf = (link) => H("locanda code", link.commitment, ...terms(link)).toString("hex", 0, 16);
export const codeOf = (link) => digitsOf(link).toUpperCase().match(/.{4}/g).join("-");
export const seedOf = (link) => link.seed ?? H("locanda roll", link.commitment, link.secret, link.phrase);

/** For a file as Locanda saves it, which needs only its keys sorted. */
export function fingerprintOf(pack) {
  const canonical = (value) => {
    if (Array.isArray(value)) return `[${value.map(canonical)}]`;
    if (typeof value !== "object") return JSON.stringify(value);
    const keys = Object.keys(value).sort((a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b)));
    return `{${keys.map((key) => `${JSON.stringify(key)}:${canonical(value[key])}`)}}`;
  };
  return createHash("sha256").update(canonical(pack)).digest();
}

// Phrase

function phraseOf(reply, digits) {
  let letters = reply.normalize("NFD").toLowerCase().replace(/[^a-z0-9]/g, "");
  insist(letters.includes(digits), "code");
  while (letters.includes(digits)) letters = letters.replace(digits, "");
  return letters;
}

// Dice

export function diceOf(seed) {
  const stream = createCipheriv("chacha20", seed, Buffer.alloc(16));
  const below = (n) => {
    while (n > 0) {
      const word = stream.update(Buffer.alloc(8)).readBigUInt64LE();
      if (word >= 2n ** 64n % BigInt(n)) return Number(word % BigInt(n));
    }
    return 0;
  };
  return {
    below,
    range: ([low, high]) => low + below(high - low + 1),
    chance: ([times, every]) => below(every) < times,
    pick(list, weight) {
      let target = below(list.reduce((sum, entry) => sum + weight(entry), 0));
      return list.find((entry) => (target -= weight(entry)) < 0);
    },
  };
}

// Draw

const WORN = ["head", "torso", "hands", "feet"];

function itemsOf(pack) {
  return pack.items.map(({ id, class: kind, value, rarity, tags = [] }) => {
    const { weapons = false, cards = false } = pack.classes.find((entry) => entry.id === kind);
    const index = rarity ?? pack.rates.raritySteps.findLast((step) => step.from <= value).index;
    return { id, class: kind, tags, index, card: cards, gear: weapons ? "weapon" : WORN.find((tag) => tags.includes(tag)) };
  });
}

function passes(item, filter = {}) {
  const has = (tag) => item.tags.includes(tag);
  return (filter.classes?.includes(item.class) ?? true)
    && (filter.tags?.some(has) ?? true)
    && !filter.barredTags?.some(has)
    && !(filter.noPerishable && has("perishable"))
    && !(filter.noEdible && has("edible"))
    && item.index >= (filter.rarest ?? 0)
    && item.index <= (filter.commonest ?? Infinity)
    && !filter.excluded?.includes(item.id);
}

const onePool = (name, share, items, coins = 0) => ({ name, coins, pools: [{ share, items }], open: [] });

function containerPlan(pack, items, container, mode) {
  const { kind, admits, slots, guaranteed = [] } = container;
  const admitted = items.filter((item) => item.card === (kind === "cards") && passes(item, admits));
  const ratio = container.enchanted ?? pack.rates.containerEnchanted;
  if (mode === "old") {
    const name = container.oldTable ?? (kind === "master" ? "special" : admits?.rarest ? "noRares" : "everything");
    const listed = (item) => !item.card && passes(item, pack.oldTables?.[name]);
    const table = kind === "cards" ? admitted : (kind === "master" ? admitted : items).filter(listed);
    const count = container.oldSlots ?? Math.ceil((slots[0] + slots[1]) / 2);
    return { fixed: [], repeated: onePool("any", 100, table.map((item) => ({ ...item, index: 1 }))), repeats: [count, count], ratio };
  }
  const faces = (pack.rates.coins ?? []).reduce((sum, tier) => sum + tier.share, 0);
  const pools = pack.classes.map(({ id, share }) => ({ share, items: admitted.filter((item) => item.class === id) }));
  return {
    fixed: guaranteed.map((id) => onePool("guaranteed", 100, items.filter((item) => item.id === id))),
    repeated: { name: "any", coins: kind === "ordinary" && !container.noCoins ? faces : 0, pools, open: admitted },
    repeats: slots.map((end) => end - guaranteed.length),
    ratio,
    noDuplicates: container.noDuplicates,
  };
}

function npcPlan({ rates }, items, npc) {
  const humanoid = npc.kind === "humanoid";
  const things = items.filter((item) => !item.card);
  const dressed = things.filter((item) => !npc.archetype || item.tags.includes(npc.archetype));
  const gear = { humanoid: ["weapon", ...WORN], armed: ["weapon"], beast: [] }[npc.kind];
  const fixed = gear.map((name) => onePool(name, rates.gear, dressed.filter((item) => item.gear === name)));
  if (!humanoid) fixed.push(onePool("signature", rates.signature, items.filter((item) => item.id === npc.signature)));
  const extras = things.filter((item) => passes(item, npc.extras) && !(humanoid && item.gear));
  return { fixed, repeated: onePool("extra", rates.extraItem, extras, rates.extraCoins), repeats: npc.extraSlots, ratio: rates.npcEnchanted };
}

function open(pack, plan, dice) {
  const slots = [...plan.fixed, ...Array(dice.range(plan.repeats)).fill(plan.repeated)];
  const drops = [];
  const left = (item) => !(plan.noDuplicates && drops.some((drop) => drop.item === item.id));
  const pick = (items) => dice.pick(items.filter(left), (item) => item.index);
  for (const slot of slots) {
    let face = dice.range([1, 100]) - slot.coins;
    if (face <= 0) {
      drops.push({ slot: slot.name, coins: dice.range(dice.pick(pack.rates.coins, (tier) => tier.share).amount) });
      continue;
    }
    const item = pick(slot.pools.find((pool) => (face -= pool.share) <= 0)?.items ?? []) ?? pick(slot.open);
    if (!item) continue;
    const enchanted = item.gear === "weapon" && dice.chance(plan.ratio);
    const enchantment = enchanted ? pack.enchantments[dice.below(pack.enchantments.length)].id : null;
    drops.push({ slot: slot.name, item: item.id, class: item.class, enchantment });
  }
  return { slots: slots.length, drops };
}

// Checks

/** The roll's id and its openings, as `locanda loot verify` prints them. Throws the name of a failed check. */
export function verify(address, pack, reply) {
  const link = readLink(address);
  insist(link.kind !== SEAL && link.algorithm === 1, "kind or algorithm");
  if (link.kind === RECEIPT) {
    insist(commitmentOf(link).equals(link.commitment), "commitment");
    insist(/^[a-z0-9]{1,500}$/.test(link.phrase) && !link.phrase.includes(digitsOf(link)), "spelling");
    insist(reply === undefined || phraseOf(reply, digitsOf(link)) === link.phrase, "phrase");
  }
  insist(fingerprintOf(pack).equals(link.fingerprint), "pack");

  const [seed, items] = [seedOf(link), itemsOf(pack)];
  const dice = diceOf(seed);
  const openings = link.lines.flatMap(({ source, count }) => {
    const [container, npc] = [pack.containers, pack.npcs].map((list) => list?.find(({ id }) => id === source));
    insist(container ?? npc, "source");
    const plan = container ? containerPlan(pack, items, container, link.mode) : npcPlan(pack, items, npc);
    return Array.from({ length: count }, () => ({ container: source, ...open(pack, plan, dice) }));
  });
  return { id: H("locanda roll id", seed).toString("hex", 0, 5).toUpperCase(), openings };
}
