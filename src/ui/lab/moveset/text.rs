locanda::text! {
    against => "Against", "Contro";
    one_opponent => "One", "Uno";
    a_group => "A group", "Un gruppo";
    opponents => "Opponents", "Avversari";
    nobody => "No member of this group can fight in this league.",
        "Nessun membro di questo gruppo può combattere in questa lega.";

    wins_with(rating: &str) => "wins with a rating of {rating}", "vince con un grado di {rating}";
    loses_with(rating: &str) => "loses with a rating of {rating}", "perde con un grado di {rating}";
    draws_with(rating: &str) => "draws with a rating of {rating}", "pareggia con un grado di {rating}";
    beats(wins: u32, count: usize, rating: &str) => "beats {wins} of {count}, with a mean rating of {rating}",
        "ne batte {wins} su {count}, con un grado medio di {rating}";
    best(result: &str) => "The best set {result}.", "Il set migliore {result}.";
    automatic_agrees => "The automatic choice does as well.", "La scelta automatica fa altrettanto.";
    automatic(result: &str) => "The automatic choice {result}.", "La scelta automatica {result}.";
    automatic_each(result: &str) => "The automatic choice, made anew for each opponent, {result}.",
        "La scelta automatica, rifatta per ogni avversario, {result}.";
    benched(count: usize) => "Members of the group that cannot fight here: {count}.",
        "Membri del gruppo che qui non possono combattere: {count}.";
    adopt => "Use these moves", "Usa questi attacchi";
    adopted => "Your fighter has these moves on the other tabs too.",
        "Il tuo lottatore ha questi attacchi anche nelle altre schede.";

    sets => "Every set", "Tutti i set";
    all_sets(count: &str) => "All {count}, under standard play, the best first.",
        "Tutti e {count}, con la strategia standard, dal migliore.";
    best_of(kept: &str, count: &str) => "The best {kept} of {count} legal sets, under standard play.",
        "I migliori {kept} dei {count} set ammessi, con la strategia standard.";
    wins => "Wins", "Vittorie";
    losses => "Losses", "Sconfitte";
    rating => "Rating", "Grado";
    mean_rating => "Mean rating", "Grado medio";
}
