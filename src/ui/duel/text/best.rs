locanda::text! {
    solving => "Solving…", "Calcolo in corso…";
    forced(winner: &str, loser: &str, floor: &str) => "{winner} wins whatever {loser} does, with a rating of at least {floor}.",
        "{winner} vince qualunque cosa faccia {loser}, con un grado di almeno {floor}.";
    open => "Neither side can force a win.", "Nessuno dei due può forzare la vittoria.";
    read(chance: &str, name: &str) => "Depends on a read: {chance} for {name}.",
        "Dipende da un’intuizione: {chance} per {name}.";
    drawn => "Neither side can force a win: best play is a draw.",
        "Nessuno dei due può forzare la vittoria: il gioco ottimale è un pareggio.";
    chance_unsettled => "Neither side can force a win. The win chance is unsettled: the solver ran out of budget.",
        "Nessuno dei due può forzare la vittoria. La probabilità resta irrisolta: il risolutore ha raggiunto il suo limite.";
    unsettled => "Unsettled: the solver ran out of budget. These bounds are proved.",
        "Irrisolto: il risolutore ha raggiunto il suo limite. Questi intervalli sono dimostrati.";
    between(low: &str, high: &str) => "between {low} and {high}", "tra {low} e {high}";
    floors(a: &str, floor_a: &str, b: &str, floor_b: &str) => "Guaranteed ratings: {a} {floor_a}, {b} {floor_b}.",
        "Gradi garantiti: {a} {floor_a}, {b} {floor_b}.";
    assumes_meter => "Assumes that chance effects fire at their average rate.",
        "Si assume che gli effetti casuali scattino con la frequenza media.";
    assumes_never => "Assumes that chance effects never fire.", "Si assume che gli effetti casuali non scattino mai.";
    assumes_always => "Assumes that chance effects always fire.", "Si assume che gli effetti casuali scattino sempre.";
    watch => "Watch best play", "Guarda il gioco ottimale";

    standard(outcome: &str, a: u16, b: u16) => "Standard play, {a} to {b}. {outcome}",
        "Gioco standard, {a} a {b}. {outcome}";
    todays_order(outcome: &str) => "Under today’s turn order standard play ends otherwise. {outcome}",
        "Con l’ordine del turno attuale il gioco standard finisce diversamente. {outcome}";
    swap => "Their attack is equal, so the left side throws first. Swapping sides changes the winner.",
        "A parità di attacco lancia per primo chi è a sinistra. Scambiando i lati cambia il vincitore.";
    swap_standard => "Their attack is equal, so the left side throws first. Swapping sides changes the winner of standard play.",
        "A parità di attacco lancia per primo chi è a sinistra. Scambiando i lati cambia il vincitore del gioco standard.";
    swap_best => "Their attack is equal, so the left side throws first. Swapping sides changes the winner of best play.",
        "A parità di attacco lancia per primo chi è a sinistra. Scambiando i lati cambia il vincitore del gioco ottimale.";

    guess_name => "The deciding guess", "La scelta decisiva";
    guess(turn: u16) => "The deciding guess, turn {turn}.", "La scelta decisiva, turno {turn}.";
    pick_branch => "Choose a branch to watch it.", "Scegli un caso per guardarlo.";
    and => " and ", " e ";
    or => " or ", " oppure ";
    then_wins(name: &str) => "{name} wins", "Vince {name}";
    then_chance(chance: &str, name: &str) => "{chance} for {name}", "{chance} per {name}";

    decisions => "Decisions that matter", "Le decisioni che contano";
    no_decisions => "None: the standard strategy’s choices do as well here.",
        "Nessuna: qui le scelte della strategia standard valgono altrettanto.";
    unproved => "The solver ran out of budget, so the standard strategy finishes this line.",
        "Il risolutore ha raggiunto il suo limite, quindi la strategia standard conclude questa linea.";
    on_turn(tactic: &str, turn: u16) => "{tactic}, turn {turn}.", "{tactic}, turno {turn}.";
    decisive => "Decisive", "Decisiva";
    bait => "A bait", "Un’esca";
    baits(name: &str, attack: &str) => "{name} draws a shield with {attack}, its weaker move.",
        "{name} fa sprecare uno scudo con {attack}, il suo attacco più debole.";
    shield_kept => "A shield kept", "Scudo risparmiato";
    keeps_shield(name: &str, attack: &str) => "{name} takes {attack} unshielded.", "{name} incassa {attack} senza pararlo.";
    delayed_throw => "A delayed throw", "Lancio ritardato";
    delays(name: &str, until: u16) => "{name} could throw, but waits until turn {until}.",
        "{name} potrebbe lanciare, ma aspetta il turno {until}.";
    farm_down => "Farming down", "Solo Attacchi Veloci";
    farms(name: &str) => "{name} keeps its energy and finishes on fast moves.",
        "{name} conserva l’energia e va fino in fondo senza lanciare.";
    early_throw => "An early throw", "Lancio anticipato";
    throws_early(name: &str, attack: &str) => "{name} throws {attack} without waiting for its main move.",
        "{name} lancia {attack} senza aspettare l’attacco principale.";
    other_move => "The other move", "L’altro attacco";
    throws_other(name: &str, attack: &str) => "{name} throws {attack} in place of its usual move.",
        "{name} lancia {attack} al posto del solito attacco.";

    grid => "All shield cases", "Tutti i casi di scudi";
    grid_key(a: &str, b: &str) => "Rows are {a}’s shields and columns {b}’s. Each case shows the winner and its rating under standard play, and beneath it under best play. A percentage is {a}’s chance.",
        "Nelle righe gli scudi di {a}, nelle colonne quelli di {b}. Ogni caso mostra il vincitore e il suo grado con il gioco standard e, sotto, con quello ottimale. Una percentuale è la probabilità di {a}.";
    shield_case(a: u8, b: u8) => "Shields {a} to {b}. ", "Scudi {a} a {b}. ";
    draw_cell => "Draw", "Pari";
    open_cell => "Open", "Aperto";
    unsettled_cell => "Unsettled", "Irrisolto";
}
