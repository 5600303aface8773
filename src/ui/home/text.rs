locanda::text! {
    welcome => "Welcome to the inn", "Benvenuti alla Locanda";
    tagline => "A guild table, a master’s chest and a duelling yard, under one roof.",
        "Il tavolo della gilda, il forziere del master e il cortile dei duelli, sotto lo stesso tetto.";
    no_such_page => "There is no page at this address. If you followed a link, it may have been cut short.",
        "A questo indirizzo non c’è nessuna pagina. Se hai seguito un link, potrebbe essere stato troncato.";
    guild_line => "Take turns against a boss, at one screen or by passing a link to your friends.",
        "Affrontate un boss a turno, davanti a uno schermo o passandovi un link.";
    guild_way_in => "Fight a boss", "Affronta un boss";
    loot_line => "Fair loot for your forum RPG, with exact odds and rolls that anyone can verify.",
        "Bottini imparziali per il tuo GDR via forum, con probabilità esatte e tiri verificabili.";
    loot_way_in => "Open a chest", "Apri un forziere";
    duel_line => "Does Pokémon A beat Pokémon B, and by how much? See it turn by turn, with proof.",
        "Il Pokémon A batte il Pokémon B, e di quanto? Guardalo turno per turno, con la prova.";
    duel_way_in => "Watch a duel", "Guarda un duello";
}
