question-us-ca-basic_speed =
    Sie fahren bei dichtem Nebel 45 mph, erlaubt sind 55 mph. Können Sie wegen Ihres Tempos belangt werden?
    + Ja, wenn es für die Verhältnisse zu hoch ist
    - Nein, denn ich bleibe unter dem ausgeschilderten Limit
    - Ja, aber nur nach einem Unfall
    = Das Basic Speed Law verbietet, schneller zu fahren, als Wetter, Straße und Verkehr es zulassen, egal was das Schild erlaubt.
question-us-ca-blind_intersection =
    Diese Kreuzung hat keine Schilder, und wegen Hecken sehen Sie keine 100 Fuß in die Querstraße. Welches Tempolimit gilt?
    + 15 mph
    - 10 mph
    - 25 mph
    = An einer unübersichtlichen Kreuzung müssen Sie auch für jemanden halten können, den Sie sehr spät sehen. Dasselbe Limit gilt in Gassen hinter Häuserblocks.
question-us-ca-blind_rails =
    Ein Bahnübergang hat weder Schranken noch Signale, und Sie überblicken keine 400 Fuß der Strecke. Welches Tempolimit gilt kurz davor?
    + 15 mph
    - 25 mph
    - 20 mph
    = Es gilt auf den letzten 100 Fuß, damit Sie halten können, wenn ein Zug auftaucht.
question-us-ca-turnout =
    Sie fahren langsam auf einer zweispurigen Straße, auf der Überholen gefährlich ist. Ab welcher Schlange hinter Ihnen müssen Sie die nächste Ausweichbucht nutzen?
    + 5 Fahrzeuge
    - 3 Fahrzeuge
    - 8 Fahrzeuge
    = Ab fünf Fahrzeugen müssen Sie an sicherer Stelle Platz machen. Das verhindert riskante Überholmanöver.
question-us-ca-flow_of_traffic =
    Erlaubt sind 65 mph, doch die meisten um Sie herum fahren 75. Wie schnell dürfen Sie fahren?
    + Höchstens 65 mph
    - 70 mph, damit der Unterschied klein bleibt
    - 75 mph, solange ich niemanden überhole
    = Dass andere rasen, entschuldigt nichts. Halten Sie das Limit ein und lassen Sie Schnellere vorbei.
question-us-ca-too_slow =
    Bei klarem, trockenem Wetter fahren Sie wegen der Aussicht 30 mph auf einem belebten Highway mit Limit 55. Ist das erlaubt?
    + Nein, wenn es den normalen Verkehrsfluss aufhält
    - Ja, wenn kein Mindesttempo ausgeschildert ist
    - Ja, wenn das Warnblinklicht an ist
    = Langsam fahren dürfen Sie, wenn die Sicherheit es verlangt. Grundloses Behindern ist ein Verstoß und verleitet zu riskantem Überholen.
question-us-ca-count_gap =
    Wie prüfen Sie während der Fahrt Ihren Abstand zum Vordermann?
    + Die Sekunden zählen, bis ich einen Punkt erreiche, den er passiert hat
    - Prüfen, ob bei jedem Tempo zwei Wagenlängen in die Lücke passen würden
    - So nah bleiben, dass ich das Kennzeichen gerade lesen kann
    = Ein in Zeit gemessener Abstand wächst mit dem Tempo. Erreichen Sie den Punkt in weniger als drei Sekunden, lassen Sie sich zurückfallen.
question-us-ca-cut_in =
    Ein Auto schert vor Ihnen ein und fließt im Verkehr mit. Ihr Abstand ist nun zu klein. Was tun Sie?
    + Vom Gas gehen
    - Kräftig bremsen, um den Abstand wiederherzustellen
    - Tempo halten und warten, bis es davonzieht
    = So gewinnen Sie Ihren Abstand zurück, ohne den Fahrer hinter Ihnen zu überraschen.
question-us-ca-curve_braking =
    Vor Ihnen liegt eine scharfe Kurve. Wann bremsen Sie?
    + Auf der Geraden davor
    - Im Scheitelpunkt
    - Sobald sich das Auto nach außen neigt
    = Reifen haften nur begrenzt. Was Sie in der Kurve zum Bremsen verbrauchen, fehlt zum Lenken.
question-us-ca-school_children =
    Ein Schild senkt das Tempolimit mit dem Zusatz WHEN CHILDREN ARE PRESENT. Wann gilt es?
    + Wenn Kinder draußen auf dem Schulweg sind
    - Nur solange ein Schülerlotse mit Kelle auf der Straße steht
    - Nur während des Unterrichts
    = Das niedrigere Limit schützt Kinder, die kommen, gehen oder auf nicht eingezäuntem Gelände spielen. Ein Lotse ist dafür nicht nötig.
question-us-ca-safety_zone_speed =
    Eine Straßenbahn lässt Fahrgäste an einer markierten Schutzinsel aussteigen. Wie schnell dürfen Sie vorbeifahren, wenn es sicher ist?
    + 10 mph
    - 15 mph
    - 25 mph
    = Fahrgäste können von der Insel auf Ihre Spur treten. Dasselbe Limit gilt, wenn dort ein Bus hält.
question-us-ca-passing_speed =
    Um auf einer zweispurigen Straße einen Lkw zu überholen, müssten Sie das Tempolimit überschreiten. Was gilt?
    + Ich darf nicht überholen
    - Bis zum Einscheren darf ich 10 mph schneller fahren
    - Ich darf kurz schneller fahren, wenn niemand kommt
    = Das Limit kennt keine Ausnahme fürs Überholen. Warten Sie auf eine Überholspur oder eine bessere Gelegenheit.
question-us-ca-headlight_range =
    Wonach richtet sich nachts auf unbeleuchteter Straße Ihr sicheres Tempo?
    + Danach, ob ich innerhalb der Reichweite meiner Scheinwerfer halten kann
    - Danach, ob ich die Rücklichter des Vordermanns noch sehe
    - Danach, wie gut ich die Straße und ihre Kurven kenne
    = Was jenseits des Lichtkegels liegt, ist unsichtbar. Ist Ihr Anhalteweg länger, fahren Sie hinein.
question-us-ca-limit_starts =
    Am Ortseingang sehen Sie vor sich ein Schild mit niedrigerem Tempolimit. Wann müssen Sie dieses Tempo erreicht haben?
    + Auf Höhe des Schildes
    - Spätestens 200 Fuß nach dem Schild
    - Bei den ersten Häusern
    = Ein Limit gilt ab dem Schild. Werden Sie also schon davor langsamer.
question-us-ca-coasting =
    Dürfen Sie ein langes Gefälle im Leerlauf hinabrollen?
    + Nein, das ist verboten
    - Ja, wenn der Motor weiterläuft
    - Ja, wenn ich unter dem Tempolimit bleibe
    = Im Leerlauf bremst der Motor nicht mit. Die Bremsen leisten alles allein und können überhitzen.
question-us-ca-stop_gap =
    Sie halten an einer roten Ampel hinter einem anderen Auto. Wie viel Platz lassen Sie?
    + Gerade so viel, dass ich seine Hinterreifen sehe
    - Etwa einen Fuß, damit die Schlange kurz bleibt
    - Vier Wagenlängen
    = So bleibt Platz, falls es zurückrollt, und Sie kommen vorbei, falls es liegen bleibt.
question-us-ca-hill_crest =
    Sie nähern sich auf schmaler Landstraße einer Kuppe, hinter die Sie nicht sehen. Wie fahren Sie?
    + Langsamer und weit rechts
    - Langsamer und zur besseren Sicht in der Mitte
    - Mit gleichem Tempo und Fernlicht
    = Direkt hinter der Kuppe kann ein Pannenfahrzeug stehen oder jemand entgegenkommen. Sie brauchen Zeit zum Halten und Platz zum Ausweichen.
question-us-ca-loaded_car =
    Ihr Auto ist mit fünf Erwachsenen und Gepäck voll beladen. Was ändert sich?
    + Der Bremsweg wird länger
    - Es steht früher, weil die Reifen besser haften
    - Es kann Kurven schneller nehmen
    = Mehr Gewicht lässt sich schwerer bremsen und beschleunigen. Halten Sie mehr Abstand als sonst.
question-us-ca-gravel =
    Der Asphalt endet, und die Straße geht in losen Schotter über. Womit rechnen Sie?
    + Mit weniger Haftung
    - Mit kürzerem Bremsweg, weil sich die Reifen eingraben
    - Mit normaler Haftung, solange es trocken ist
    = Lose Steine rollen unter den Reifen weg. Werden Sie vorher langsamer und vermeiden Sie ruckartige Manöver.
question-us-ca-impact_energy =
    Wie verhält sich ein Aufprall mit 60 mph zu demselben Aufprall mit 30 mph?
    + Er hat die 4-fache Energie
    - Er hat die 2-fache Energie
    - Er hat die 3-fache Energie
    = Die Energie wächst mit dem Quadrat des Tempos. Etwas schneller heißt deshalb viel schwerere Verletzungen.
question-us-ca-work_zone_empty =
    In einer Baustelle ist ein niedrigeres Tempolimit ausgeschildert, doch Sie sehen keine Arbeiter. Welches Limit gilt?
    + Das niedrigere
    - Das übliche, bis ich einen Arbeiter sehe
    - Das übliche, sofern keine Arbeitszeit ist
    = Ein Limit gilt, solange das Schild zu sehen ist. Enge Spuren und Unebenheiten bleiben, auch wenn niemand arbeitet.
question-us-ca-hump =
    Wie fahren Sie über das, was dieses Schild ankündigt?
    + Vorher bremsen, dann darüberrollen
    - Kräftig bremsen, wenn die Vorderräder es erreichen
    - Mit zwei Rädern außen herumfahren
    = Wer auf der Schwelle bremst, drückt die Front hinein, und Ausweichen gefährdet Radfahrer. Schwellen liegen dort, wo Menschen gehen und spielen.
question-us-ca-time_saved =
    Auf 10 Meilen fahren Sie im Schnitt 75 statt 65 mph. Wie viel Zeit sparen Sie ungefähr?
    + 1 Minute
    - 4 Minuten
    - 7 Minuten
    = Die Fahrt dauert 8 statt gut 9 Minuten, während Ihr Bremsweg um ein Drittel wächst.
question-us-ca-feet_per_second =
    Bei 55 mph schauen Sie zwei Sekunden aufs Radio. Wie weit fahren Sie ungefähr, ohne die Straße zu sehen?
    + 160 Fuß
    - 55 Fuß
    - 110 Fuß
    = Bei 55 mph legen Sie rund 80 Fuß pro Sekunde zurück. Zwei Sekunden sind etwa zehn Wagenlängen.
question-us-ca-stopping_parts =
    Woraus besteht Ihr gesamter Anhalteweg?
    + Aus der Strecke beim Erkennen, Reagieren und Bremsen
    - Aus der Strecke vom Tritt aufs Pedal bis zum Stillstand
    - Aus der Länge der Bremsspur
    = Bis Ihr Fuß auf der Bremse ist, fährt das Auto ungebremst weiter. Dieser Teil ist oft so lang wie der Bremsweg selbst.
question-us-ca-slow_beside_fast =
    Ihre Spur ist frei, doch die Spur daneben steht. Wie wählen Sie Ihr Tempo?
    + Niedrig, denn jemand kann ausscheren
    - Bis zum Limit, denn ich habe Vorrang
    - Höher, damit niemand einscheren kann
    = Wer die Schlange verlässt, fährt aus dem Stand an und verschätzt sich leicht. Je kleiner der Tempounterschied, desto besser Ihre Chancen.
question-us-ca-emergency_excuse =
    Sie bringen einen Freund mit verstauchtem Handgelenk ins Krankenhaus. Was dürfen Sie?
    + Nur das, was alle anderen auch dürfen
    - Mit Warnblinklicht schneller fahren als erlaubt
    - Nach Anhalten und Schauen bei Rot fahren
    = Warnblinklicht macht aus keinem Auto ein Einsatzfahrzeug. Bei Lebensgefahr rufen Sie 911 an.
question-us-ca-ramp_decreasing =
    Eine Ausfahrtschleife wird immer enger, und Sie fahren ein hohes, beladenes SUV. Worin liegt die besondere Gefahr?
    + Es kann bei einem Tempo kippen, das ein Pkw noch schafft
    - Sein Gewicht zieht es nach innen
    - Mit Allradantrieb besteht keine
    = Ein hoher Schwerpunkt kippt früher, vor allem mit Dachlast. Bremsen Sie vor der Schleife auf das empfohlene Tempo.
question-us-ca-flashing_red =
    Dieses Licht blinkt. Was tun Sie?
    + Anhalten und fahren, wenn es sicher ist
    - Anhalten und auf Grün warten
    - Langsamer werden und halten, falls jemand kommt
    = Rotes Blinklicht wirkt wie ein Stoppschild.
question-us-ca-flashing_yellow =
    Spät in der Nacht blinkt diese Ampel, als Sie sich nähern. Was verlangt sie?
    + Vorsichtig durchfahren
    - Vor dem Queren ganz anhalten
    - Warten, bis sie Grün zeigt
    = Gelbes Blinklicht warnt. Fahren Sie langsamer und achten Sie auf die Querstraße. Anhalten müssen Sie nicht.
question-us-ca-dead_lights =
    Ein Stromausfall hat die Ampel lahmgelegt. Was tun Sie an der Kreuzung?
    + Mich wie an einem All-Way-Stop verhalten
    - Durchfahren, wenn meine Straße die breitere ist
    - Langsam fahren und nur bei Verkehr halten
    = Alle müssen anhalten und fahren dann der Reihe nach, egal wie groß die Straße ist.
question-us-ca-red_arrow =
    Sie wollen { $kerbside } abbiegen, und ein roter Pfeil zeigt dorthin. Was tun Sie?
    + Auf grünes Licht oder einen grünen Pfeil warten
    - Anhalten und abbiegen, wenn frei ist
    - Langsam abbiegen und Fußgänger durchlassen
    = Ein roter Pfeil verbietet das Abbiegen, auch wo es bei einem runden Rotlicht erlaubt wäre.
question-us-ca-left_on_red =
    Wann dürfen Sie bei Rot nach dem Anhalten { $offside } abbiegen?
    + Von einer Einbahnstraße in eine Einbahnstraße
    - Von jeder Straße in eine Einbahnstraße
    - Von einer Einbahnstraße in jede Straße
    = Dabei kreuzen Sie keinen Gegenverkehr. Ein Schild kann es trotzdem verbieten.
question-us-ca-yellow_arrow =
    Was bedeutet ein gelb blinkender Pfeil?
    + Abbiegen erlaubt, der Gegenverkehr hat Vorrang
    - Der Gegenverkehr wird für mich angehalten
    - Ich muss anhalten und auf den grünen Pfeil warten
    = Das Abbiegen ist erlaubt, aber nicht gesichert. Nur ein grüner Pfeil hält den übrigen Verkehr an.
question-us-ca-tie =
    Sie und Auto A halten gleichzeitig an einem All-Way-Stop. Wer fährt zuerst?
    + Auto A, weil es von rechts kommt
    - Ich, weil ich geradeaus fahre
    - Wer zuerst anfährt
    = Kommen zwei gleichzeitig an, wartet, wer links steht.
question-us-ca-limit_line =
    Bei diesem Schild gibt es einen Fußgängerüberweg, aber keine Haltlinie. Wo halten Sie?
    + Vor dem Überweg
    - Auf dem Überweg, wo ich etwas sehe
    - Am Rand der Querstraße
    = Der Überweg muss frei bleiben. Halten Sie zuerst an und tasten Sie sich dann für bessere Sicht vor.
question-us-ca-mountain =
    Zwei Autos begegnen sich auf steiler Straße, die für beide zu schmal ist. Welches muss zurücksetzen?
    + Das bergab fahrende
    - Das bergauf fahrende
    - Das kleinere
    = Rückwärts bergauf lässt sich ein Auto besser beherrschen als rückwärts bergab.
question-us-ca-driveway =
    Sie verlassen eine Einfahrt über den Gehweg. Wen müssen Sie vorlassen?
    + Fußgänger und den Verkehr auf der Straße
    - Den Verkehr auf der Straße, nicht aber Fußgänger
    - Niemanden, sobald die Haube über dem Gehweg ist
    = Wer von einem Grundstück oder aus einer Gasse kommt, lässt alle anderen vor.
question-us-ca-green_left =
    Sie wollen bei diesem Licht links abbiegen. Es gibt keinen Pfeil, und Autos kommen entgegen. Was tun Sie?
    + Eine sichere Lücke abwarten, dann abbiegen
    - Zuerst abbiegen, bevor sie in Fahrt kommen
    - Auf einen Pfeil warten, denn ohne ihn darf ich nicht abbiegen
    = Ein rundes Grün erlaubt das Abbiegen, sichert es aber nicht. Gegenverkehr und Fußgänger haben Vorrang.
question-us-ca-green_arrow =
    Für Ihre Spur leuchtet ein grüner Linkspfeil neben einem runden Rotlicht. Die Kreuzung ist frei. Was tun Sie?
    + Ohne Halt links abbiegen
    - Erst halten, dann links abbiegen
    - Warten, bis das Rot erlischt
    = Der Pfeil sichert Ihr Abbiegen. Das Rot gilt für die anderen Richtungen.
question-us-ca-steady_yellow_arrow =
    Sie biegen bereits auf der Kreuzung ab, als Ihr grüner Pfeil auf Dauergelb wechselt. Was tun Sie?
    + Weiterfahren und fertig abbiegen
    - Stehen bleiben und auf den nächsten Pfeil warten
    - Hinter die Linie zurücksetzen
    = Der gelbe Pfeil kündigt das Ende der gesicherten Phase an. Wer auf der Kreuzung ist, räumt sie.
question-us-ca-caught_on_red =
    Sie sind bei Grün eingefahren und warten auf der Kreuzung, um links abzubiegen. Die Ampel springt auf dieses Licht. Was nun?
    + Abbiegen, sobald der Gegenverkehr steht
    - Bis zum nächsten Grün stehen bleiben
    - Nach hinten schauen und zurücksetzen
    = Sie sind rechtmäßig eingefahren und dürfen den Querverkehr nicht blockieren. Achten Sie vorher auf Nachzügler im Gegenverkehr.
question-us-ca-green_not_clear =
    Ihre Ampel wird grün, während ein Lkw aus der Querstraße noch auf der Kreuzung ist. Wer hat Vorrang?
    + Der Lkw, bis er die Kreuzung geräumt hat
    - Ich, weil er jetzt Rot hat
    - Ich, wenn ich um ihn herumkomme
    = Bei Grün dürfen Sie erst fahren, wenn alle durch sind, die noch rechtmäßig auf der Kreuzung sind.
question-us-ca-red_turn_optional =
    Sie dürften bei diesem Licht rechts abbiegen, doch ein Lieferwagen versperrt die Sicht. Hinter Ihnen wird gehupt. Was tun Sie?
    + Stehen bleiben, bis ich etwas sehe oder Grün kommt
    - Langsam abbiegen, denn ich darf niemanden aufhalten
    - Zur Warnung hupen und abbiegen
    = Bei Rot abzubiegen ist erlaubt, nie Pflicht, und nur zulässig, wenn Sie wissen, dass es sicher ist.
question-us-ca-red_turn_walker =
    Sie wollen bei Rot rechts abbiegen und haben den Verkehr von links beobachtet. Eine Lücke kommt. Wohin geht Ihr letzter Blick?
    + Nach rechts, zu Menschen auf dem Überweg
    - In den Spiegel, zum Auto hinter mir
    - Zur Ampel, ob sie vielleicht gleich umspringt
    = Während Sie nach links schauten, kann direkt vor Ihrem Auto jemand auf die Straße getreten sein.
question-us-ca-red_turn_u_turn =
    Sie wollen bei Rot rechts abbiegen. Auf der Querstraße wendet ein Auto bei grünem Pfeil in dieselbe Spur. Wer wartet?
    + Ich
    - Der andere Fahrer
    - Wer zuletzt ankam
    = Wer bei Rot abbiegt, lässt alle vor, die Grün haben, auch Wendende.
question-us-ca-stop_behind_other =
    Sie haben an diesem Schild hinter einem anderen Auto gehalten. Es fährt los, und Sie sehen, dass die Straße leer ist. Was tun Sie?
    + Zur Linie vorfahren und erneut halten
    - Ihm folgen, denn ich habe schon gehalten
    - Langsam durchrollen und nach beiden Seiten schauen
    = Jeder muss an der Linie vollständig halten. Das Warten in der Schlange zählt nicht.
question-us-ca-stop_no_marks =
    Dieses Schild steht 20 Fuß vor einer Landstraßenkreuzung ohne Haltlinie und Überweg. Wo müssen Sie halten?
    + Unmittelbar vor der querenden Straße
    - Genau neben dem Schild
    - Mit der Haube in der Querstraße
    = Das Schild sagt, dass Sie halten müssen, aber nicht wo. Ohne Linie und Überweg gilt der Rand der anderen Straße.
question-us-ca-two_way_stop =
    Sie haben an Ihrem Schild gehalten. Auto A ist nah, und seine Straße hat keine Stoppschilder. Womit rechnen Sie?
    + Es fährt durch
    - Es hält, weil ich zuerst da war
    - Es wartet, weil ich von rechts komme
    = Der Reihe nach geht es nur am All-Way-Stop. Hier warten Sie, bis die Durchgangsstraße frei ist.
question-us-ca-yield_clear =
    Sie nähern sich diesem Schild und sehen deutlich, dass niemand kommt. Was tun Sie?
    + Langsamer werden und weiterfahren
    - Trotzdem vollständig anhalten
    - Drei Sekunden halten und nach beiden Seiten schauen
    = Sie müssen bremsbereit sein, aber nur halten, wenn jemand nah ist. Ein unnötiger Halt kann zum Auffahrunfall führen.
question-us-ca-give_up_right =
    Am All-Way-Stop sind Sie an der Reihe, doch ein anderer fährt vorzeitig los. Was tun Sie?
    + Ihn fahren lassen
    - Losfahren, denn er wäre schuld
    - Langsam vorziehen, damit er anhält
    = Vorfahrt berechtigt nie zu einem Unfall, den Sie vermeiden können.
question-us-ca-waving_on =
    Sie waren am All-Way-Stop eindeutig zuerst da. Andere warten, und Ihr Weg ist frei. Was ist am besten?
    + Zügig fahren, da ich an der Reihe bin
    - Die anderen zuerst durchwinken
    - Warten, bis mir jemand ein Zeichen gibt
    = Berechenbar zu sein ist am sichersten. Wer grundlos verzichtet, verunsichert alle.
question-us-ca-roundabout_inside =
    Sie fahren bereits im Kreisverkehr und sehen an der nächsten Einfahrt ein Auto warten. Was tun Sie?
    + Zu meiner Ausfahrt weiterfahren
    - Halten, da es von rechts kommt
    - Bremsen und es hereinwinken
    = Wer einfährt, lässt den Verkehr im Kreis vor. Ein Halt im Kreis blockiert alle hinter Ihnen.
question-us-ca-left_waved =
    Sie wollen über zwei Gegenspuren links abbiegen. Auf der näheren hält jemand und winkt Sie durch. Worin liegt die Gefahr?
    + Auf der hinteren Spur kann verdeckt jemand kommen
    - In nichts, denn das Winken gibt mir Vorrang
    - Mein Hintermann könnte zuerst abbiegen
    = Jeder kann nur auf den eigenen Vorrang verzichten. Queren Sie jede Spur erst, wenn Sie sehen, dass sie frei ist.
question-us-ca-siren_divided =
    Auf einer Straße ohne Mittelstreifen kommt Ihnen ein Rettungswagen mit Rotlicht und Sirene entgegen. Was müssen Sie tun?
    + Rechts heranfahren und anhalten
    - Weiterfahren, da er auf der anderen Seite ist
    - Langsam auf meiner Spur bleiben
    = Beide Richtungen müssen Platz machen, denn der Rettungswagen braucht vielleicht Ihre Straßenseite.
question-us-ca-funeral =
    Ein Polizist führt einen Trauerkonvoi über die Kreuzung, als Ihre Ampel grün wird. Was tun Sie?
    + Warten, bis der ganze Konvoi vorbei ist
    - Vorsichtig durch die erste Lücke fahren
    - Vorrollen, bis eines der Autos hält
    = Ein begleiteter Konvoi hat Vorrang, und wer ihn unterbricht, riskiert einen Strafzettel. Seine Autos sind markiert und fahren mit Licht.
question-us-ca-rail_stop_distance =
    Am Bahnübergang beginnt das Rotlicht zu blinken. Wie weit vor der ersten Schiene müssen Sie mindestens halten?
    + 15 Fuß
    - 5 Fuß
    - 10 Fuß
    = Ein Zug ist viel breiter als sein Gleis, und Ladung kann überstehen.
question-us-ca-second_train =
    An einem zweigleisigen Übergang ist gerade ein Zug durchgefahren. Das Rotlicht blinkt weiter. Was tun Sie?
    + Stehen bleiben, bis es erlischt
    - Fahren, sobald der letzte Wagen vorbei ist
    - Aufs erste Gleis vorrollen und schauen
    = Der erste Zug kann einen zweiten verdecken, der aus beiden Richtungen kommen kann.
question-us-ca-gate_stuck =
    Die Schranken sind seit zehn Minuten geschlossen, und kein Zug kommt. Was dürfen Sie tun?
    + Es melden und umkehren
    - Nach Schauen und Horchen um die Schranke herumfahren
    - Einen Mitfahrer die Schranke anheben lassen
    = Eine geschlossene Schranke zu umfahren ist verboten, egal wie lange Sie warten. Ein blaues Schild nennt die Notrufnummer der Bahn.
question-us-ca-gate_lowering =
    Sie sind schon auf den Gleisen, als das Blinklicht angeht und sich die Schranken senken. Die Straße vor Ihnen ist frei. Was tun Sie?
    + Weiterfahren, bis ich den Übergang verlassen habe
    - Anhalten und nach dem Zug schauen
    - Anhalten, nach hinten schauen und zurücksetzen
    = Vorwärts kommen Sie am schnellsten heraus. Die Schranken brechen leicht, lassen Sie sich also nicht einsperren.
question-us-ca-flagger =
    In einer Baustelle zeigt Ihnen ein Posten die STOP-Kelle, obwohl die Ampel dahinter Grün zeigt. Was gilt?
    + Die Kelle
    - Die Ampel, denn Posten sind keine Polizisten
    - Die Ampel, wenn ich sehe, dass die Spur frei ist
    = Posten wissen von Lkw und Gegenverkehr, die Sie nicht sehen. Ihre Anweisungen sind verbindlich.
question-us-ca-officer_waves =
    Ihre Ampel zeigt Rot, doch ein Polizist, der den Verkehr regelt, winkt Sie durch. Was tun Sie?
    + Durchfahren
    - Auf Grün warten
    - Ganz anhalten, dann fahren
    = Die Zeichen eines Polizisten gehen Ampeln und Schildern vor, ob er Sie anhält oder weiterschickt.
question-us-ca-free_right =
    Eine Rechtsabbiegespur führt an einer Insel vorbei in eine eigene Spur, ohne eigenes Schild oder Signal. Geradeaus ist Rot. Was tun Sie?
    + Weiterfahren und dabei Fußgänger vorlassen
    - Warten, bis geradeaus Grün kommt
    - Halten und eine Lücke im Querverkehr abwarten
    = Die Ampel gilt nicht für eine abgetrennte Spur, die nirgends einmündet. Menschen auf ihrem Überweg haben trotzdem Vorrang.
question-us-ca-equestrian =
    Ein Reiter quert die Straße an einem ausgeschilderten Reitübergang. Wer hat Vorrang?
    + Der Reiter
    - Ich, außer wenn das Pferd geführt wird
    - Ich, wenn ich langsam fahre
    = An solchen Übergängen müssen Autofahrer warten. Auch sonst müssen Sie bremsen oder halten, wenn ein Reiter darum bittet.
question-us-ca-bike_at_stop =
    Ein Radfahrer hat an einem All-Way-Stop kurz vor Ihnen gehalten. Wer fährt zuerst?
    + Der Radfahrer, wie jeder, der zuerst da war
    - Ich, weil ein Auto die Kreuzung schneller räumt
    - Ich, außer er steht auf einem Radstreifen
    = Radfahrer haben dieselben Rechte und Pflichten wie Autofahrer und kommen in derselben Reihenfolge dran.
question-us-ca-beacon_dark_red =
    An einem Überweg zwischen zwei Kreuzungen wechselt die Fußgängerampel von zwei roten Dauerlichtern zu rotem Wechselblinken. Was dürfen Sie?
    + Nach vollem Halt fahren, wenn der Überweg frei ist
    - Dem Vordermann ohne Halt folgen
    - Nichts, bis die Anlage für meine Richtung Grün zeigt
    = Das rote Blinken wirkt für jeden Fahrer wie ein Stoppschild. Solche Anlagen haben kein Grün, sie erlöschen einfach.
question-us-ca-yellow_line =
    Was sagt Ihnen eine gelbe Linie zwischen zwei Fahrstreifen?
    + Jenseits davon fließt Gegenverkehr
    - Jenseits davon fließt Verkehr in meine Richtung
    - Die Spuren sind wegen einer Baustelle verlegt
    = Gelb trennt die Fahrtrichtungen. Weiße Linien trennen Spuren derselben Richtung.
question-us-ca-orange =
    In der Ferne sehen Sie orangefarbene Schilder, die Sie noch nicht lesen können. Worauf stellen Sie sich ein?
    + Auf Straßenarbeiten
    - Auf eine Schule
    - Auf einen Bahnübergang
    = Orange kennzeichnet Baustellen. Rechnen Sie mit Arbeitern, langsamen Maschinen und gesperrten Spuren.
question-us-ca-mixed_yellow =
    In der Straßenmitte liegt auf Ihrer Seite eine durchgezogene gelbe Linie, auf der anderen eine unterbrochene. Wer darf überholen?
    + Nur der Gegenverkehr
    - Nur der Verkehr auf meiner Seite
    - Beide Seiten, wenn es sicher ist
    = Es zählt die Linie auf Ihrer Seite. Nur von der unterbrochenen Seite reicht die Sicht.
question-us-ca-painted_barrier =
    Eine Einfahrt links liegt hinter zwei doppelten gelben Linien, die einige Fuß auseinanderliegen. Wie kommen Sie hin?
    + Bis zu einer Öffnung weiterfahren
    - Zwischen den Linien warten, dann abbiegen
    - Darüber abbiegen, wenn frei ist
    = Zwei Doppellinien mit mindestens zwei Fuß Abstand gelten als bauliche Trennung. Sie dürfen sie weder befahren noch queren.
question-us-ca-double_white =
    Zwei durchgezogene weiße Linien trennen Ihre Spur von der nächsten. Wann dürfen Sie darüber wechseln?
    + Im normalen Verkehr nie
    - Wenn ich blinke und es sicher ist
    - Wenn meine eigene Spur steht
    = Doppelte weiße Linien wirken wie eine Sperre zwischen den Spuren. Warten Sie auf eine unterbrochene Linie.
question-us-ca-one_way_clue =
    Sie biegen in eine Straße mit unterbrochener weißer Mittellinie ein. Auf beiden Seiten parken Autos in Ihrer Richtung. Was ist das?
    + Eine Einbahnstraße
    - Eine Straße mit Gegenverkehr und Überholerlaubnis
    - Eine Privatstraße
    = Weiße Linien trennen Verkehr derselben Richtung. Bei Gegenverkehr wäre die Mittellinie gelb.
question-us-ca-yellow_on_right =
    Auf einem Highway mit Mittelstreifen bemerken Sie, dass die gelbe Randlinie rechts von Ihnen liegt. Was bedeutet das?
    + Ich fahre gegen die Fahrtrichtung
    - Auf dem Seitenstreifen ist hier Parken verboten
    - Meine Spur endet gleich
    = Gelb markiert immer den linken Rand einer Richtungsfahrbahn, Weiß den rechten. Fahren Sie sofort an den Rand und halten Sie.
question-us-ca-yield_line =
    Quer über Ihre Spur ist eine Reihe weißer Dreiecke gemalt, deren Spitzen auf Sie zeigen. Was ist das?
    + Die Stelle, an der ich nötigenfalls warten muss
    - Eine Linie, an der ich immer halten muss
    - Eine Warnung, dass ich in die falsche Richtung fahre
    = Das ist eine Wartelinie. Sie liegt an Kreisverkehren und vor manchen Überwegen.
question-us-ca-lane_drop_marks =
    Die Linie neben Ihrer Freeway-Spur geht in kurze, breite, dicht gesetzte Striche über. Womit rechnen Sie?
    + Meine Spur zweigt ab oder endet
    - Meine Spur wird zur Fahrgemeinschaftsspur
    - Spurwechsel sind ab hier verboten
    = Die Markierung gibt Ihnen Zeit zum Wechseln, wenn Sie auf dem Freeway bleiben wollen.
question-us-ca-sharrow =
    Mitten auf Ihre Spur ist ein Fahrrad mit zwei Winkeln darüber gemalt. Was sagt Ihnen das?
    + Autos und Fahrräder teilen sich diese Spur
    - Autos müssen diese Spur verlassen
    - Radfahrer müssen Autos vorlassen und am Bordstein fahren
    = Die Markierung zeigt, wo mit Radfahrern zu rechnen ist, oft mitten auf der Spur.
question-us-ca-yellow_crosswalk =
    Die Linien eines Fußgängerüberwegs sind gelb statt weiß. Was sagt Ihnen das?
    + In der Nähe ist eine Schule
    - Dort müssen Fußgänger Autos vorlassen
    - Er ist provisorisch
    = Kalifornien markiert Überwege an Schulen gelb. Rechnen Sie mit Kindern, die loslaufen, ohne zu schauen.
question-us-ca-green_pavement =
    Vor einer Kreuzung ist ein Stück Radstreifen leuchtend grün gefärbt. Warum?
    + Dort kreuzen sich die Wege von Autos und Rädern
    - Dort dürfen Autos kurz parken
    - Dort haben abbiegende Autos Vorrang vor Fahrrädern
    = Die Farbe lenkt den Blick auf eine Konfliktstelle. Achten Sie auf Radfahrer und lassen Sie sie vor.
question-us-ca-bike_box =
    An einer roten Ampel liegt zwischen Haltlinie und Überweg ein grünes Feld mit Fahrradsymbol. Wo halten Sie?
    + Vor dem Feld
    - Im Feld, wenn es leer ist
    - Im Feld, wenn ich abbiege
    = Im Feld warten Radfahrer gut sichtbar vor den Autos. Es muss für sie frei bleiben.
question-us-ca-keep_clear =
    Der Verkehr vor Ihnen stockt, und direkt vor Ihnen steht KEEP CLEAR auf der Fahrbahn. Was tun Sie?
    + Davor warten, bis ich ganz hinüberkomme
    - Darauf halten und wegfahren, wenn jemand durchmuss
    - Darauf halten, denn es verbietet nur das Parken
    = Die Fläche bleibt auch im Stau für eine Nebenstraße, Einfahrt oder Feuerwache frei.
question-us-ca-rxr =
    Auf Ihre Spur ist ein großes X mit den Buchstaben RR gemalt. Was tun Sie?
    + Nach einem Zug schauen und horchen
    - Auf dem X halten, dann weiterfahren
    - Die Spur wechseln, da diese gesperrt ist
    = Die Markierung kündigt einen Bahnübergang an. Seien Sie bereit, an der Linie dahinter zu halten.
question-us-ca-turn_only_lane =
    An der Kreuzung stehen Sie auf einer Spur mit Linkspfeil und ONLY. Sie wollten geradeaus. Was tun Sie?
    + Links abbiegen und einen anderen Weg suchen
    - Geradeaus fahren, wenn niemand neben mir ist
    - Dort mit rechtem Blinker warten
    = Richtungspfeile sind verbindlich, und andere verlassen sich darauf. Einmal um den Block kostet eine Minute.
question-us-ca-red_x =
    Auf einer Brücke mit Wechselspuren leuchtet über Ihrer Spur ein rotes X. Was tun Sie?
    + Auf eine Spur mit grünem Pfeil wechseln
    - Darunter halten und auf Grün warten
    - Langsam auf der Spur bleiben
    = Ein rotes X sperrt die Spur für Sie. Sie kann vom Gegenverkehr genutzt werden.
question-us-ca-advisory_speed =
    Unter einem Kurvenschild steht auf Gelb 30 MPH. Was gibt das an?
    + Das empfohlene Tempo bei guten Verhältnissen
    - Das Tempo, das dort bei Regen oder Eis sicher ist
    - Ein Limit nur für Lkw
    = Gelbe Temposchilder sind Empfehlungen für trockene Straße. Fahren Sie bei Nässe langsamer. Unangepasstes Tempo kann geahndet werden.
question-us-ca-white_signs =
    Wie unterscheiden sich weiße Rechteckschilder mit schwarzer Schrift von gelben Rauten?
    + Weiße nennen Vorschriften, gelbe warnen
    - Weiße geben Ratschläge, gelbe nennen Vorschriften
    - Weiße gelten nur bei Tag
    = Form und Farbe verraten die Art der Botschaft, bevor Sie sie lesen können.
question-us-ca-octagon_back =
    An einer Kreuzung sehen Sie die graue Rückseite eines achteckigen Schildes, das zur Querstraße zeigt. Was erfahren Sie daraus?
    + Wer darauf zufährt, muss halten
    - Wer darauf zufährt, muss nur langsamer werden
    - Die Querstraße ist eine Einbahnstraße
    = Nur Stoppschilder sind achteckig. So erkennt man sie auch von hinten oder verschneit.
question-us-ca-blue_signs =
    Sie brauchen Benzin und etwas zu essen. Schilder welcher Farbe weisen darauf hin?
    + Blau
    - Braun
    - Grün
    = Blaue Schilder zeigen Serviceangebote, grüne Richtungen und Entfernungen, braune Parks und historische Stätten.
question-us-ca-pennant =
    Am linken Rand einer zweispurigen Straße steht ein gelbes Schild in Wimpelform. Was beginnt dort?
    + Ein Überholverbot
    - Eine Überholspur
    - Eine Straße mit Mittelstreifen
    = Es steht links, damit Überholende es sehen. Seien Sie vorher wieder auf Ihrer Spur.
question-us-ca-divided_ends =
    Sie wollen auf der linken Spur gerade eine lange Lkw-Kolonne überholen, als Sie dieses Schild sehen. Was tun Sie?
    + Aufs Überholen verzichten und rechts einordnen
    - Beschleunigen, um noch vorbeizukommen
    - Überholen, denn die Straße wird gleich breiter
    = Der Mittelstreifen endet, und links kann bald Gegenverkehr fahren. Wechseln Sie rechtzeitig nach rechts.
question-us-ca-lane_ends =
    Ein Schild kündigt an, dass Ihre Spur endet. Wer muss eine Lücke finden?
    + Ich, denn die durchgehende Spur hat Vorrang
    - Die Nachbarspur, sobald ich blinke
    - Wer am Ende der Spur weiter hinten liegt
    = Eine endende Spur zu verlassen ist ein Spurwechsel wie jeder andere. Blinken Sie früh und wechseln Sie, wenn es sicher ist.
question-us-ca-soft_shoulder =
    Sie passieren dieses Schild. Was heißt das für Ihre Fahrweise?
    + Mit den Rädern auf dem Asphalt bleiben
    - Aufs Bankett ausweichen, um andere vorbeizulassen
    - Dort bremsen, wenn ich schnell langsamer werden muss
    = Der Boden neben der Straße ist weich. Sinkt ein Rad ein, kann es das Auto von der Straße ziehen.
question-us-ca-clearance =
    Ihr gemieteter Umzugswagen ist 12 Fuß 6 Zoll hoch. Vor einer Unterführung zeigt ein gelbes Schild 12 Fuß. Was tun Sie?
    + Einen anderen Weg nehmen
    - In der Mitte langsam durchfahren
    - Weiterfahren, denn solche Schilder haben einen Fuß Reserve
    = Das Schild nennt die Höhe der Durchfahrt. Merken Sie sich die Höhe jedes Mietwagens vor der Abfahrt.
question-us-ca-rumble_strip =
    Am rechten Rand des Highways dröhnen plötzlich Ihre Reifen. Was ist los?
    + Ich komme von meiner Spur ab
    - Ich überschreite das Tempolimit
    - Ich nähere mich einer Mautstelle
    = Rillen im Seitenstreifen wecken abdriftende Fahrer. Lenken Sie sanft zurück und machen Sie Pause, wenn Sie müde waren.
question-us-ca-blue_reflector =
    Nahe der Mittellinie ist ein einzelner blauer Reflektor in die Straße eingelassen. Was markiert er?
    + Einen Hydranten
    - Einen Behindertenparkplatz
    - Eine Bushaltestelle
    = Er hilft der Feuerwehr, den Hydranten nachts zu finden, und zeigt Ihnen, wo Sie nicht parken dürfen.
question-us-ca-headlight_section =
    Sie passieren dieses Schild mittags bei Sonnenschein. Was tun Sie?
    + Das Abblendlicht einschalten
    - Das Standlicht einschalten
    - Bis zur Dämmerung nichts
    = Auf solchen Strecken sieht der Gegenverkehr Sie mit Licht früher und kann besser einschätzen, ob er überholen kann.
question-us-ca-bus_lane_turn =
    Die Spur am Bordstein ist Bussen vorbehalten. Wann dürfen Sie sie befahren?
    + Um sie beim Rechtsabbiegen zu queren
    - Um kurz jemanden aussteigen zu lassen
    - Wenn kein Bus in Sicht ist
    = Auf einer Busspur dürfen Sie weder entlangfahren noch halten oder parken, sie aber zum Abbiegen queren.
question-us-ca-hazmat_placard =
    Vor Ihnen ist ein Lkw mit dieser Tafel verunglückt und verliert Flüssigkeit. Was tun Sie?
    + Weit weg bleiben, den Wind im Rücken
    - Näher herangehen und nachsehen, was ausläuft
    - Die Fenster schließen und durch die Lache fahren
    = Die Tafel kennzeichnet Gefahrgut, dessen Dämpfe giftig oder entzündlich sein können. Rufen Sie aus der Ferne 911 an und beschreiben Sie sie.
question-us-ca-transit_signal =
    Ihre Ampel zeigt Rot. Ein kleines Signal daneben, über den Stadtbahngleisen, wechselt auf einen weißen senkrechten Balken. Was heißt das für Sie?
    + Weiter warten, denn eine Bahn kann anfahren
    - Ich darf geradeaus fahren, aber nicht abbiegen
    - Ich darf die Gleise vorsichtig queren
    = Weiße Balken sind Signale nur für Bahn- und Busfahrer. Für Sie gilt die normale Ampel.
question-us-ca-added_lane =
    Sie passieren auf einer Rampe dieses Schild. Wie fahren Sie auf den Highway?
    + Auf meiner eigenen Spur weiterfahren
    - Bremsen und auf eine Lücke warten
    - Sofort nach links wechseln, bevor meine Spur endet
    = Ihre Rampe läuft als zusätzliche Spur weiter, Sie müssen also nicht einfädeln. Bremsen würde die Nachfolgenden überraschen.
question-us-ca-stop_here =
    Dieses Schild und eine Haltlinie liegen weit vor der Ampel, noch vor einem Gleis. Es ist Rot. Wo warten Sie?
    + An der Linie beim Schild
    - Am Überweg, wenn kein Zug kommt
    - Zwischen Gleis und Kreuzung
    = Die Linie ist zurückgesetzt, damit niemand auf dem Gleis oder im Weg abbiegender Lkw festsitzt.
question-us-ca-road_closed =
    Ihr Navi schickt Sie in eine Straße, an deren Absperrung dieses Schild hängt. Daneben ist Platz. Was tun Sie?
    + Einen anderen Weg suchen
    - Langsam weiterfahren und notfalls umkehren
    - Weiterfahren, wenn dort niemand arbeitet
    = Schilder gehen dem Navi vor, dessen Karte veraltet sein kann. Außer Sicht kann die Straße überflutet oder weggespült sein.
question-us-ca-double_yellow =
    Wann dürfen Sie eine doppelte durchgezogene gelbe Linie überfahren?
    + Um { $offside } in eine Einfahrt abzubiegen
    - Um einen langsamen Lkw zu überholen
    - Zum Überholen bei weiter Sicht
    = Sie verbietet das Überholen, nicht aber das Ab- und Einbiegen an Einfahrten und Nebenstraßen.
question-us-ca-center_lane =
    Wie weit dürfen Sie auf der mittleren Linksabbiegespur höchstens fahren?
    + 200 Fuß
    - 100 Fuß
    - 500 Fuß
    = Sie dient dem Ab- und Einbiegen und nie dem Überholen. Auch der Gegenverkehr nutzt sie.
question-us-ca-bike_lane_turn =
    Sie wollen von einer Straße mit markiertem Radstreifen { $kerbside } abbiegen. Was tun Sie, nachdem Sie auf Radfahrer geachtet haben?
    + Mich auf den letzten 200 Fuß auf dem Radstreifen einordnen
    - Ihn meiden und erst an der Ecke darüber abbiegen
    - Schon einen Block vorher darauf wechseln
    = Wer sich einordnet, verhindert, dass beim Abbiegen ein Rad zwischen Auto und Bordstein gerät.
question-us-ca-u_turn =
    Wo dürfen Sie in einem Geschäftsviertel wenden, wenn kein Schild es verbietet?
    + An einer Kreuzung
    - Überall, wo die Straße breit genug ist
    - Zwischen Kreuzungen, wenn 200 Fuß weit niemand kommt
    = Zwischen Geschäften und parkenden Autos ist Wenden nur an Kreuzungen und an Öffnungen im Mittelstreifen erlaubt.
question-us-ca-pass_right =
    Wann dürfen Sie { $kerbside } überholen?
    + Wenn mindestens zwei Spuren in meine Richtung führen
    - Wenn der Seitenstreifen breit und eben ist
    - Wenn ein Radstreifen frei ist
    = Die eigentliche Fahrbahn dürfen Sie dazu nie verlassen.
question-us-ca-wheels_straight =
    Wie stehen Ihre Räder, während Sie vor diesem Abbiegen warten?
    + Geradeaus, bis ich losfahre
    - Schon nach { $offside } eingeschlagen
    - Nach { $kerbside }, weg vom Verkehr
    = Mit zum Abbiegen eingeschlagenen Rädern würde ein Auffahrunfall Sie in den Gegenverkehr schieben.
question-us-ca-arm_signal =
    Der Fahrer vor Ihnen hält den Arm nach unten aus dem Fenster. Was bedeutet das?
    + Er bremst oder hält
    - Er biegt links ab
    - Er winkt mich vorbei
    = Dieses Handzeichen ersetzt die Bremsleuchten.
question-us-ca-arm_right =
    Ihre Blinker sind ausgefallen. Wie zeigen Sie mit dem linken Arm an, dass Sie rechts abbiegen?
    + Aus dem Fenster, nach oben angewinkelt
    - Waagerecht aus dem Fenster
    - Aus dem Fenster, kreisend
    = Nach oben heißt rechts, waagerecht heißt links. Handzeichen helfen auch, wenn grelle Sonne die Blinker überstrahlt.
question-us-ca-signal_distance =
    Über welche Strecke vor dem Abbiegen muss Ihr Blinker mindestens an sein?
    + 100 Fuß
    - 25 Fuß
    - 50 Fuß
    = Andere brauchen die Warnung, bevor Sie bremsen, und nicht erst, wenn Sie schon abbiegen.
question-us-ca-signal_alone =
    Sie wollen abbiegen und sehen weit und breit niemanden. Sollten Sie blinken?
    + Ja, denn ich könnte jemanden übersehen haben
    - Nein, ohne Verkehr nützt das nichts
    - Nur nachts oder bei schlechtem Wetter
    = Gerade wer Ihnen entgangen ist, braucht Ihr Blinkzeichen am dringendsten.
question-us-ca-signal_after_intersection =
    Sie wollen direkt hinter einer Kreuzung in eine Tankstelle einbiegen. Wann beginnen Sie zu blinken?
    + Wenn ich die Kreuzung fast passiert habe
    - Einen halben Block vor der Kreuzung
    - Wenn die Räder die Einfahrt erreichen
    = Wer früher blinkt, scheint an der Kreuzung abzubiegen, und jemand könnte vor ihm herausfahren.
question-us-ca-right_turn_lane =
    Sie biegen von einer Straße mit Gegenverkehr rechts in eine Straße mit zwei Spuren je Richtung ab. Wo kommen Sie an?
    + Auf der Spur am Bordstein
    - Auf einer der beiden, wenn beide frei sind
    - Auf der Spur, die ich als Nächstes brauche
    = Ein weiter Bogen kann Sie anderen in den Weg bringen. Biegen Sie erst fertig ab und wechseln Sie dann mit Blinker die Spur.
question-us-ca-left_from_one_way =
    Sie wollen von einer dreispurigen Einbahnstraße ohne Richtungspfeile links abbiegen. Wo ordnen Sie sich ein?
    + Auf der Spur ganz links
    - Auf der mittleren Spur
    - Auf der linken oder der mittleren Spur
    = Von jeder anderen Spur würden Sie den Geradeausverkehr schneiden.
question-us-ca-dual_turn =
    Sie stehen auf der äußeren von zwei Linksabbiegespuren, neben Ihnen biegt ein Auto mit ab. Wie fahren Sie?
    + Durchgehend auf meiner Spur bleiben
    - Auf die Spur am Mittelstreifen zielen
    - Vorziehen und dann eine Spur wählen
    = Der Fahrer neben Ihnen braucht die innere Spur. Oft zeigen gestrichelte Leitlinien den Weg.
question-us-ca-cut_corner =
    Was droht, wenn Sie bei diesem Abbiegen zu früh einlenken?
    + Ich schneide die Spur derer, die aus der Straße kommen
    - Ich treffe den Bordstein gegenüber
    - Mein Heck schwenkt auf die rechte Nachbarspur aus
    = Fahren Sie so weit in die Kreuzung, dass Sie auf der rechten Hälfte der neuen Straße ankommen.
question-us-ca-center_lane_enter =
    Sie biegen aus einer Einfahrt links in eine belebte Straße mit mittlerer Linksabbiegespur ein. Dürfen Sie diese nutzen?
    + Ja, um dort auf eine Lücke zum Einfädeln zu warten
    - Nein, sie dient nur zum Verlassen der Straße
    - Ja, um darauf bis zur nächsten Ampel zu fahren
    = Die Spur dient dem Linksabbiegen aus der Straße und in sie hinein. So nehmen Sie eine Richtung nach der anderen.
question-us-ca-center_lane_fully =
    Sie wollen von einer Straße mit mittlerer Linksabbiegespur links zu einem Geschäft. Wo warten Sie?
    + Vollständig auf der mittleren Spur
    - Mit Blinker auf meiner eigenen Spur
    - Schräg, nur mit der Haube auf der mittleren Spur
    = Wo es diese Spur gibt, müssen Sie von ihr aus abbiegen. Was herausragt, blockiert den Verkehr.
question-us-ca-u_turn_residential =
    Sie wollen in einer Wohnstraße zwischen zwei Kreuzungen wenden. Wie weit müssen herannahende Fahrzeuge mindestens entfernt sein?
    + 200 Fuß
    - 50 Fuß
    - 100 Fuß
    = Das gilt für beide Richtungen, denn beim Wenden blockieren Sie die ganze Straße.
question-us-ca-u_turn_view =
    Sie wollen auf leerer Landstraße kurz vor einer unübersichtlichen Kurve wenden. Dürfen Sie das?
    + Nein, ich brauche in beide Richtungen 200 Fuß Sicht
    - Ja, wenn ich erst halte und nichts höre
    - Ja, wenn die Mittellinie unterbrochen ist
    = Wer aus der Kurve käme, fände Sie quer auf der Straße.
question-us-ca-u_turn_fire_station =
    Die breite Ausfahrt einer Feuerwache bietet sich zum Wenden an. Dürfen Sie sie nutzen?
    + Nein, nie
    - Ja, wenn die Tore zu sind
    - Ja, wenn ich darauf nicht anhalte
    = Jederzeit können Löschfahrzeuge ausrücken. Auch vor der Wache ist Wenden verboten.
question-us-ca-u_turn_signal =
    Sie stehen bei diesem Licht auf der Spur ganz links, und kein Schild erwähnt das Wenden. Dürfen Sie wenden?
    + Ja, wenn ich den Gegenverkehr vorlasse
    - Nein, ein Schild muss es erlauben
    - Nein, ich muss auf einen grünen Pfeil warten
    = An Ampeln ist Wenden erlaubt, solange kein Schild es verbietet. Achten Sie auch auf Rechtsabbieger bei Rot.
question-us-ca-pass_near_intersection =
    Ab welcher Entfernung vor einer Kreuzung oder einem Bahnübergang dürfen Sie auf zweispuriger Straße nicht mehr auf der Gegenspur überholen?
    + 100 Fuß
    - 50 Fuß
    - 300 Fuß
    = Das Fahrzeug vor Ihnen kann dort abbiegen oder halten, und es verdeckt alles, was quert.
question-us-ca-pass_return =
    Sie haben auf zweispuriger Straße ein Auto überholt. Wann scheren Sie wieder ein?
    + Wenn ich beide Scheinwerfer im Innenspiegel sehe
    - Wenn es aus dem Seitenfenster verschwindet
    - Sobald mein Heck an seiner Haube vorbei ist
    = Dann reicht der Platz, um einzuscheren, ohne dass der andere bremsen muss.
question-us-ca-pass_abort =
    Sie scheren zum Überholen aus und sind auf Höhe des Lkw-Hecks, als ein Auto entgegenkommt, näher als gedacht. Was tun Sie?
    + Bremsen und wieder hinter dem Lkw einscheren
    - Vollgas geben und aufblenden
    - Auf den linken Seitenstreifen fahren und halten
    = Zu Beginn braucht das Abbrechen viel weniger Strecke als das Durchziehen. Auf jenen Seitenstreifen weicht womöglich der andere aus.
question-us-ca-pass_follow_leader =
    Das Auto vor Ihnen schert aus, um einen Traktor zu überholen. Dürfen Sie einfach folgen?
    + Nein, ich brauche selbst freie Sicht und Platz zum Einscheren
    - Ja, denn sein Fahrer sieht, dass frei ist
    - Ja, wenn ich dicht dahinter bleibe
    = Eine Lücke, die für ein Auto reicht, kann für zwei zu kurz sein, und das erste verdeckt den Gegenverkehr.
question-us-ca-pass_left_turner =
    Das Auto vor Ihnen wartet, um links abzubiegen. Ihre Straßenseite ist breit, befestigt und frei, ohne Radstreifen. Was dürfen Sie?
    + Rechts vorbeifahren
    - Kurz hupen und links vorbeifahren
    - Nur dahinter warten
    = An Linksabbiegern dürfen Sie rechts vorbei, wenn es sicher ist und Sie auf der Fahrbahn bleiben.
question-us-ca-pass_oncoming_judge =
    Sie wollen überholen. Ein fernes Auto im Gegenverkehr kommt erkennbar näher. Was sagt Ihnen das?
    + Es ist zum Überholen wohl schon zu nah
    - Es ist langsam, ich habe also Zeit
    - Sein Fahrer hat mich gesehen und wird Platz machen
    = Ein wirklich fernes Auto scheint stillzustehen. Bei Landstraßentempo nähern Sie sich mit über 150 Fuß pro Sekunde.
question-us-ca-shoulder_check =
    Wie prüfen Sie vor einem Spurwechsel den toten Winkel?
    + Nur den Kopf drehen, für einen kurzen Blick
    - Den Oberkörper drehen und in Ruhe schauen
    - Den Außenspiegel gründlich prüfen
    = Wer die Schultern dreht, zieht das Lenkrad mit, und bei einem langen Blick bleibt die Straße vorn unbeobachtet.
question-us-ca-lane_change_speed =
    Die Nachbarspur fährt so schnell wie Sie und hat eine sichere Lücke. Was machen Sie beim Wechsel mit Ihrem Tempo?
    + Es halten
    - Zur Sicherheit erst langsamer werden
    - Beim Überfahren der Linie leicht bremsen
    = Wenn Sie bremsen, rückt das Auto hinter der Lücke auf, und auch Ihr Hintermann wird überrascht.
question-us-ca-same_gap =
    Sie wechseln von der rechten auf die mittlere von drei Spuren. Wohin schauen Sie außer auf diese Spur?
    + Auf die linke Spur, ob jemand in dieselbe Lücke will
    - Auf den Seitenstreifen, als Ausweg
    - Über den Mittelstreifen, zum Gegenverkehr
    = Zwei Fahrer können dieselbe Lücke sehen und von beiden Seiten hineinfahren.
question-us-ca-backing_look =
    Ihr Auto hat eine Rückfahrkamera. Wohin schauen Sie, wenn Sie gerade zurücksetzen?
    + Vor allem durch die Heckscheibe, mit Blicken rundum
    - Von Anfang bis Ende auf den Bildschirm
    - Abwechselnd in die beiden Außenspiegel
    = Kamera und Spiegel helfen, zeigen aber nicht, wer von der Seite kommt.
question-us-ca-backing_steer =
    Sie setzen zurück, und das Heck soll nach rechts. Wohin drehen Sie das Lenkrad?
    + Nach rechts
    - Nach links
    - Erst nach links, dann nach rechts
    = Das Heck folgt der Lenkrichtung. Die Front schwenkt zur Gegenseite aus, schauen Sie also auch dorthin.
question-us-ca-leave_curb =
    Sie parken am Bordstein und wollen losfahren. Wer hat Vorrang?
    + Der fließende Verkehr, auch Fahrräder
    - Ich, sobald ich fünf Sekunden geblinkt habe
    - Ich, sobald meine Haube draußen ist
    = Der Blinker ist nur eine Bitte. Schauen Sie über die Schulter und fahren Sie, wenn niemand bremsen oder ausweichen muss.
question-us-ca-missed_turn =
    Mitten auf der Kreuzung merken Sie, dass Sie hier hätten abbiegen müssen. Was tun Sie?
    + Weiterfahren und an erlaubter Stelle abbiegen
    - Halten, blinken und von dort abbiegen
    - In den Spiegel schauen und zurücksetzen
    = Alle um Sie herum haben sich schon darauf eingestellt, dass Sie geradeaus fahren.
question-us-ca-roundabout_lane =
    Sie wollen einen zweispurigen Kreisverkehr an der dritten Ausfahrt nach links verlassen. Auf welcher Spur fahren Sie normalerweise ein?
    + Auf der linken
    - Auf der rechten
    - Egal, ich kann im Kreis wechseln
    = Wählen Sie die Spur wie an jeder Kreuzung vor der Einfahrt. Die äußere muss oft schon früher hinaus.
question-us-ca-roundabout_missed =
    Sie sind im Kreisverkehr gerade an Ihrer Ausfahrt vorbeigefahren. Was tun Sie?
    + Noch eine Runde im Kreis fahren
    - Halten und zurücksetzen, wenn frei ist
    - Auf dem gepflasterten Innenring warten
    = Eine weitere Runde dauert Sekunden und stört niemanden.
question-us-ca-three_point =
    Eine ruhige Sackgasse ist zum Wenden in einem Zug zu schmal. Wie beginnen Sie das Wenden in drei Zügen?
    + Vom rechten Rand, nach Blinken links und Umschauen
    - Von der Straßenmitte, mit Warnblinklicht
    - Vom linken Rand, gegen die Fahrtrichtung
    = Von rechts aus haben Sie die ganze Breite. Schauen Sie vor jedem Zug erneut in beide Richtungen.
question-us-ca-hand_position =
    Wo gehören Ihre Hände bei einem Lenkrad mit Airbag hin?
    + Auf 9 und 3 Uhr
    - Auf 11 und 1 Uhr
    - Auf 7 und 5 Uhr
    = Seitlich haben Sie die beste Kontrolle, und der Airbag schleudert Ihnen die Arme nicht ins Gesicht.
question-us-ca-mountain_horn =
    Auf schmaler Bergstraße sehen Sie um einen Felsen keine 200 Fuß weit. Was sollten Sie tun?
    + Rechts fahren und hupen
    - In die Mitte fahren, weg vom Abgrund
    - Anhalten und das Warnblinklicht einschalten
    = Die Hupe warnt Entgegenkommende, die Sie noch nicht sehen können.
question-us-ca-mirror_before_slowing =
    Sie wollen auf schneller Straße für eine Einfahrt abbremsen. Was tun Sie vor dem Bremsen?
    + In den Spiegel schauen, dann blinken
    - Das Warnblinklicht einschalten
    - Nach links ausholen
    = Zwischen Kreuzungen rechnet niemand damit, dass Sie bremsen. Sie müssen wissen, wie nah andere sind, und sie früh warnen.
question-us-ca-cross_full_block =
    Sie wollen vom Stoppschild aus eine breite, vierspurige Straße geradeaus queren. Wann fahren Sie los?
    + Wenn ich alle Spuren ohne Halt überqueren kann
    - Wenn die vorderen Spuren frei sind
    - Wenn der nächste Fahrer Platz zum Bremsen hat
    = Aus dem Stand brauchen Sie mehrere Sekunden. Wer unterwegs hält, bietet dem Verkehr die ungeschützte Seite.
question-us-ca-unmarked_crosswalk =
    Jemand quert an einer Ecke, an der kein Überweg markiert ist. Was tun Sie?
    + Die Person queren lassen
    - Weiterfahren, da es keinen Überweg gibt
    - Bremsen, damit sie zurücktreten kann
    = An fast jeder Kreuzung besteht rechtlich ein Überweg, ob markiert oder nicht.
question-us-ca-school_bus =
    Ein Schulbus hält mit rotem Blinklicht auf einer zweispurigen Straße. Sie kommen entgegen. Was tun Sie?
    + Halten, bis das Blinken endet
    - Im Schritttempo vorbeifahren
    - Kurz halten, dann vorsichtig vorbeifahren
    = Kinder können in beide Richtungen queren, deshalb halten beide Seiten.
question-us-ca-three_feet =
    Auf Ihrer Spur fährt ein Radfahrer, und eine zweite Spur in Ihrer Richtung ist frei. Wie müssen Sie überholen?
    + Mit einem Spurwechsel
    - Auf meiner Spur, mit 3 Fuß Abstand
    - Auf meiner Spur, langsam und nach kurzem Hupen
    = Nutzen Sie eine freie Spur, sonst halten Sie mindestens 3 Fuß Abstand. Geht auch das nicht, bremsen Sie und überholen nur, wenn es den Radfahrer nicht gefährdet.
question-us-ca-white_cane =
    Jemand mit weißem Stock will vor Ihnen queren. Was tun Sie?
    + Kurz vor dem Überweg halten und warten
    - Halten und hupen, um freie Bahn anzuzeigen
    - Halten und rufen, wann es losgehen kann
    = Blinde haben immer Vorrang und beurteilen den Verkehr nach Gehör. Hupen oder Rufen stört dabei nur.
question-us-ca-lane_splitting =
    Im zähen Freeway-Verkehr fährt ein Motorrad zwischen den Spuren heran. Was gilt?
    + Das ist erlaubt, ich lasse ihm Platz
    - Das ist verboten, ich muss keinen Platz lassen
    - Das darf nur die Polizei
    = Kalifornien erlaubt das Fahren zwischen den Spuren. Prüfen Sie vor jedem Spurwechsel Spiegel und toten Winkel, auch im Stau.
question-us-ca-school_bus_yellow =
    Der Schulbus vor Ihnen schaltet gelbes Blinklicht ein. Was bedeutet das?
    + Er bereitet sich aufs Halten vor
    - Er fährt rechts heran, um mich vorbeizulassen
    - Alle Kinder sind an Bord, und er fährt ab
    = Auf Gelb folgt Rot. Kinder können schon zur Haltestelle laufen.
question-us-ca-school_bus_divided =
    Auf der Gegenfahrbahn jenseits des Mittelstreifens hält ein Schulbus mit rotem Blinklicht. Was müssen Sie tun?
    + Ich darf vorsichtig weiterfahren
    - Halten, bis das Blinklicht ausgeht
    - Einmal halten, dann weiterfahren
    = Für einen Bus auf der Gegenseite müssen Sie nicht halten, wenn die Straße geteilt ist oder mindestens zwei Spuren je Richtung hat.
question-us-ca-crossing_guard =
    Das letzte Kind hat den Bordstein erreicht, doch der Schülerlotse steht noch mit erhobener STOP-Kelle auf der Straße. Wann fahren Sie?
    + Wenn der Lotse die Straße sicher verlassen hat
    - Jetzt, um den Lotsen herum
    - Sobald er nicht mehr auf meiner Spur ist
    = Das Zeichen des Lotsen ist verbindlich, und es kann noch ein Kind angerannt kommen.
question-us-ca-jaywalker =
    Ein Mann quert zwischen zwei Kreuzungen, abseits jedes Überwegs. Wozu sind Sie verpflichtet?
    + So zu bremsen oder zu halten, dass ihm nichts passiert
    - Ihn zu warnen, aber nicht zu bremsen
    - Zu nichts, denn er muss mich vorlassen
    = Auch wenn ein Fußgänger hätte warten müssen, müssen Sie alles Zumutbare tun, um ihn nicht zu verletzen.
question-us-ca-countdown =
    Sie biegen bei Grün ab. Eine Frau ist auf dem Überweg, ihr Signal zeigt eine blinkende Hand mit Countdown. Wer wartet?
    + Ich, bis sie drüben ist
    - Sie, denn ihr WALK-Signal ist vorbei
    - Sie, wenn sie noch nicht in der Mitte ist
    = Der Countdown ist die Zeit, die ihr zum Queren bleibt. Abbieger müssen sie gehen lassen.
question-us-ca-cane_pulled_in =
    Sie haben für einen Blinden am Bordstein gehalten. Er zieht den Stock ein und tritt zurück. Was heißt das meist?
    + Ich darf fahren
    - Er will gleich queren
    - Er möchte geführt werden
    = Er will noch nicht queren. Fahren Sie langsam an und behalten Sie ihn im Auge.
question-us-ca-quiet_car =
    Sie fahren ein Elektroauto und biegen neben einer Frau mit Blindenhund ab. Was müssen Sie bedenken?
    + Sie hört mein Auto vielleicht gar nicht
    - Der Hund erkennt die Ampel und hält sie zurück
    - Sie muss Abbieger abwarten
    = Blinde orten den Verkehr nach Gehör, und Führhunde erkennen keine Ampeln. Lassen Sie sie zuerst gehen.
question-us-ca-blocked_crosswalk =
    Sie warten bei Rot mit der Haube auf dem Überweg. Wen gefährdet das?
    + Fußgänger, die in den Verkehr ausweichen müssen
    - Den Hintermann, der die Linie nicht sieht
    - Niemanden, wenn man um mich herumgehen kann
    = Für Blinde und Rollstuhlfahrer ist dieser Umweg besonders gefährlich.
question-us-ca-skateboard =
    Ein Jugendlicher auf dem Skateboard und ein Mann im Elektrorollstuhl kommen auf den Überweg. Wen müssen Sie vorlassen?
    + Beide, denn sie gelten als Fußgänger
    - Nur den Mann, denn Skateboards sind Fahrzeuge
    - Nur den Jugendlichen, denn der Rollstuhl hat einen Motor
    = Wer mit Rollschuhen, Skateboard oder Rollstuhl unterwegs ist, hat die Rechte eines Fußgängers und ist oft schneller da.
question-us-ca-crosswalk_lights_off =
    Ein Überweg hat Warnleuchten mit Drucktaster, die gerade nicht blinken. Jemand betritt ihn. Was tun Sie?
    + Warten, genau wie bei Blinklicht
    - Weiterfahren, da nicht gedrückt wurde
    - Bremsen, aber vor der Person durchfahren
    = Die Leuchten machen nur aufmerksam. Den Vorrang gibt der Überweg selbst.
question-us-ca-no_sidewalk =
    Nach einer Panne müssen Sie eine Straße ohne Gehweg entlanggehen. Wo gehen Sie?
    + Am linken Rand, dem Verkehr entgegen
    - Am rechten Rand, mit dem Verkehr
    - Auf der Seite, auf der mein Auto steht
    = So sehen Sie Autos kommen und können zur Seite treten. Nehmen Sie nachts eine Lampe mit.
question-us-ca-bike_takes_lane =
    Ein Radfahrer fährt mitten auf einer Spur, die für Auto und Rad nebeneinander zu schmal ist. Darf er das?
    + Ja, ich bleibe dahinter, bis ich sicher überholen kann
    - Nein, er muss immer am Bordstein fahren
    - Nur wenn er das erlaubte Tempo erreicht
    = Radfahrer dürfen die Spur einnehmen, wenn sie schmal ist, um Hindernissen oder Autotüren auszuweichen und vor dem Linksabbiegen.
question-us-ca-bike_left_lane =
    Eine Radfahrerin vor Ihnen streckt den linken Arm aus und zieht zur Linksabbiegespur. Was tun Sie?
    + Langsamer werden und sie hinüberlassen
    - Noch schnell links an ihr vorbeifahren
    - Hupen, denn die Spur ist für Autos
    = Radfahrer dürfen von denselben Spuren links abbiegen wie Autofahrer.
question-us-ca-bike_and_oncoming =
    Auf schmaler Straße würden Sie einen Radfahrer genau dann erreichen, wenn ein Lkw entgegenkommt. Was tun Sie?
    + Erst den Lkw vorbeilassen, dann überholen
    - Langsam mittig zwischen beiden durchfahren
    - Beschleunigen, um noch vorher zu überholen
    = Über Ihr Tempo trennen Sie die beiden Gefahren, sodass für jede genug Platz bleibt.
question-us-ca-ebike =
    Sie wollen links abbiegen. Einen halben Block entfernt kommt ein Radfahrer entgegen, der kaum tritt. Womit müssen Sie rechnen?
    + Es kann ein E-Bike sein, viel schneller, als es aussieht
    - Er muss ein abbiegendes Auto vorlassen
    - Er wird langsamer, um mich zuerst abbiegen zu lassen
    = Manche E-Bikes erreichen 28 mph. Warten Sie wie bei einem entgegenkommenden Auto.
question-us-ca-bike_tracks =
    Ein Radfahrer vor Ihnen nähert sich Gleisen, die schräg über die Straße laufen. Was wird er womöglich tun?
    + Ausholen, um sie im rechten Winkel zu queren
    - Halten, wie es für Räder Pflicht ist
    - Gerade am Bordstein weiterfahren
    = Ein schmaler Reifen kann sich in der Rille verfangen. Überholen Sie erst dahinter.
question-us-ca-protected_bikeway =
    Sie biegen rechts über einen Radweg ab, der hinter einer Reihe parkender Autos verläuft. Worin liegt die besondere Gefahr?
    + Die Autos verdecken Radfahrer bis zuletzt
    - Ich muss mich sehr früh darauf einordnen
    - Es gibt keine, denn Radfahrer müssen Abbieger vorlassen
    = Auf einem abgetrennten Radweg können Sie sich nicht einordnen. Biegen Sie langsam ab, schauen Sie zurück und warten Sie.
question-us-ca-bike_lane_jam =
    Der Verkehr steht, und Sie wollen in zwei Blocks rechts abbiegen. Der Radstreifen ist leer. Dürfen Sie ihn nutzen?
    + Nein, erst kurz vor dem Abbiegen
    - Ja, wenn ich durchgehend blinke
    - Ja, im Fahrradtempo
    = Autos dürfen nur zum Parken, zum Ein- und Ausfahren oder auf den letzten 200 Fuß vor dem Abbiegen auf den Radstreifen.
question-us-ca-motorcycle_lane =
    Ein Motorradfahrer fährt am linken Rand Ihrer Spur. Dürfen Sie auf derselben Spur neben ihn fahren?
    + Nein, ich lasse ihm die ganze Spurbreite
    - Ja, er lädt mich zum Überholen ein
    - Ja, wenn ich 3 Fuß Abstand halte
    = Motorradfahrer wechseln innerhalb der Spur die Position, um gesehen zu werden und Öl oder Löchern auszuweichen, oft unvermittelt.
question-us-ca-motorcycle_grating =
    Sie folgen einem Motorrad auf eine nasse Brücke mit Stahlgitterbelag. Was tun Sie?
    + Mehr Abstand halten
    - Überholen, bevor es langsamer wird
    - Aufschließen, um es vor dem Verkehr abzuschirmen
    = Zwei Räder rutschen auf Metall und Schotter leicht weg. Sie brauchen Platz zum Halten, falls der Fahrer stürzt.
question-us-ca-motorcycle_no_brake_light =
    Warum kann das Motorrad vor Ihnen näher kommen, ohne dass ein Bremslicht leuchtet?
    + Es verzögert oft durch Herunterschalten
    - Motorräder brauchen kein Bremslicht
    - Sein Bremslicht leuchtet nur nachts
    = Die Motorbremse verzögert eine leichte Maschine stark. Achten Sie auf den Abstand, nicht nur auf die Leuchte.
question-us-ca-truck_blind_side =
    Auf welcher Seite eines Sattelzugs ist der tote Winkel am größten?
    + Auf der rechten
    - Auf der Fahrerseite
    - Auf keiner, dank der großen Spiegel
    = Er kann über zwei Spuren reichen. Sehen Sie den Fahrer nicht in seinem Spiegel, sieht er Sie auch nicht.
question-us-ca-truck_cut_in =
    Der Verkehr wird langsamer, und direkt vor einem beladenen Lkw lockt eine Lücke. Warum sollten Sie sie nicht nutzen?
    + Der Lkw braucht diesen Platz zum Anhalten
    - Lkw bremsen schneller als Pkw
    - Pkw dürfen nicht direkt vor Lkw fahren
    = Ein schwerer Lkw hat einen viel längeren Bremsweg als Sie. Sein Fahrer hat die Lücke mit Absicht gelassen.
question-us-ca-truck_linger =
    Wie überholen Sie auf dem Freeway einen Sattelzug?
    + Zügig links, ohne daneben zu verweilen
    - Links, so langsam wie möglich
    - Rechts, näher am Seitenstreifen
    = Neben dem Auflieger sind Sie schwer zu sehen und haben keinen Ausweg.
question-us-ca-truck_backing =
    Ein Lkw setzt quer über die Straße an eine Laderampe zurück. Hinter ihm ist eine autobreite Lücke. Was tun Sie?
    + Mit Abstand warten, bis er fertig ist
    - Hupen und durch die Lücke fahren
    - Dicht heranfahren, damit er mich sieht
    = Direkt hinter den Auflieger sieht der Fahrer nicht, und die Lücke schließt sich.
question-us-ca-truck_roundabout =
    Knapp vor Ihnen fährt auf der Nachbarspur ein Sattelzug in einen zweispurigen Kreisverkehr. Was tun Sie?
    + Zurückbleiben, denn er braucht womöglich beide Spuren
    - Daneben fahren und genau die Spur halten
    - Ihn im Kreis überholen
    = Die Hinterräder des Aufliegers nehmen einen engeren Weg als das Führerhaus und ziehen über die Nachbarspur.
question-us-ca-streetcar_no_zone =
    Eine Straßenbahn vor Ihnen hält zwischen zwei Kreuzungen und lässt Fahrgäste auf die Fahrbahn aussteigen. Eine Schutzinsel fehlt. Was müssen Sie tun?
    + Hinter der nächsten Tür halten, bis alle in Sicherheit sind
    - Im Schritttempo rechts vorbeifahren
    - Links vorbeifahren, wenn dort frei ist
    = Die Fahrgäste müssen Ihre Spur queren, um den Gehweg zu erreichen.
question-us-ca-light_rail_turn =
    Sie wollen links über Stadtbahngleise in der Straßenmitte abbiegen. Auf welche Bahnen müssen Sie achten?
    + Auf die von vorn und die von hinten
    - Nur auf die, die mir entgegenkommen
    - Auf keine, denn Bahnen müssen Abbieger vorlassen
    = Bahnen sind leise, können nicht ausweichen und haben einen langen Bremsweg. Schauen Sie über die Schulter und beachten Sie die Abbiegeampel.
question-us-ca-safety_zone =
    Markierungsknöpfe grenzen eine Schutzzone ab, in der man auf die Straßenbahn wartet. Sie ist gerade leer. Dürfen Sie hindurchfahren?
    + Nein, zu keiner Zeit
    - Ja, wenn ich langsam fahre
    - Ja, um an einem haltenden Auto vorbeizukommen
    = Die Zone gehört den Fußgängern, die sie betreten, ohne auf Autos zu achten.
question-us-ca-garbage_truck =
    Ein Müllwagen mit gelbem Blinklicht hält auf der rechten von zwei Spuren. Was müssen Sie tun?
    + Wenn möglich die Spur wechseln und mit Abstand vorbeifahren
    - Dahinter halten, bis das Blinklicht ausgeht
    - Hupen und auf meiner Spur vorbeirollen
    = Hinter solchen Wagen treten Arbeiter hervor. Können Sie nicht wechseln, fahren Sie entsprechend langsam.
question-us-ca-ice_cream =
    Auf Ihrer Seite einer Wohnstraße steht ein Eiswagen. Womit rechnen Sie?
    + Mit Kindern, die von beiden Seiten über die Straße rennen
    - Mit Kindern nur auf dem Gehweg daneben
    - Mit einer Stoppkelle, falls jemand queren will
    = Kinder haben nur Augen für den Wagen, und er verdeckt sie. Fahren Sie im Schritttempo vorbei.
question-us-ca-child_judgment =
    Ein siebenjähriges Kind am Bordstein schaut direkt auf Ihr Auto. Was können Sie daraus schließen?
    + Es kann trotzdem loslaufen
    - Es hat mich gesehen und wird warten
    - Es kann mein Tempo einschätzen
    = Kleine Kinder können Tempo und Entfernung nicht einschätzen und glauben oft, ein Auto stehe sofort.
question-us-ca-nev =
    Auf einer Straße mit Limit 35 mph schließen Sie zu einem kleinen Neighborhood Electric Vehicle auf. Womit rechnen Sie?
    + Es fährt höchstens 25 mph
    - Es muss für mich auf den Radstreifen ausweichen
    - Es beschleunigt bis zum Limit
    = Solche langsamen Fahrzeuge dürfen Straßen mit Limits bis 35 mph nutzen. Haben Sie Geduld und überholen Sie wie bei einem Auto.
question-us-ca-livestock =
    Ein Rancher treibt Rinder über eine Landstraße und gibt Ihnen ein Haltezeichen. Was gilt?
    + Ich muss halten, wie er es verlangt
    - Nur ein Polizist darf mich anhalten
    - Ich darf mich langsam und hupend durchschieben
    = Das Gesetz verlangt, den Zeichen dessen zu folgen, der Tiere führt, damit sie nicht scheuen.
question-us-ca-child_behind_car =
    In Ihrem Vorgarten spielen Kinder, und Sie müssen rückwärts aus der Einfahrt. Was tun Sie zuerst?
    + Ums Auto gehen und nachsehen, wo jedes Kind ist
    - Alle drei Spiegel sorgfältig prüfen
    - Hupen und einige Sekunden warten
    = Ein kleines Kind dicht hinter dem Auto ist in keinem Spiegel zu sehen und reagiert vielleicht nicht aufs Hupen.
question-us-ca-scooter =
    Sie wollen auf einer Straße voller Schlaglöcher jemanden auf einem E-Scooter überholen. Womit rechnen Sie?
    + Mit plötzlichem Ausweichen oder einem Sturz
    - Mit einem Handzeichen vor jedem Schlenker
    - Mit dem Wechsel auf den Gehweg, wo Scooter hingehören
    = Kleine Räder geraten schon in kleinen Löchern aus der Spur, und beide Hände werden gebraucht. Scooter gehören auf Straße oder Radstreifen, halten Sie also Abstand.
question-us-ca-merge =
    Mit welchem Tempo fahren Sie auf einen Freeway auf?
    + Etwa mit dem Tempo des Verkehrs
    - Deutlich langsamer als der Verkehr
    - Immer mit dem erlaubten Höchsttempo
    = Bei gleichem Tempo genügt eine kleine Lücke, und niemand muss Ihretwegen bremsen.
question-us-ca-carpool =
    Was bedeutet eine weiße Raute auf einer Freeway-Spur?
    + Sie ist Fahrgemeinschaften und anderen Berechtigten vorbehalten
    - Sie ist nur zum Überholen da
    - Sie endet bald, und ich muss wechseln
    = Schilder nennen die Zeiten und die Mindestbesetzung.
question-us-ca-move_over =
    Auf dem Seitenstreifen neben Ihrer Spur steht ein Abschleppwagen mit gelbem Blinklicht. Was müssen Sie tun?
    + Wenn möglich die Spur wechseln, sonst langsamer fahren
    - Spur und Tempo beibehalten, um niemanden zu überraschen
    - Halten, bis ich vorbeigewinkt werde
    = Dort wird dicht am Verkehr gearbeitet. Dasselbe gilt bei Einsatz- und Straßendienstfahrzeugen und jedem Fahrzeug, das mit Warnblinklicht steht.
question-us-ca-wrong_way =
    Nachts leuchten Ihnen die Reflektoren auf der Fahrbahn rot entgegen. Was bedeutet das?
    + Ich fahre in die falsche Richtung
    - Ich nähere mich einem Stoppschild
    - Ich bin auf einer Fahrgemeinschaftsspur
    = Die Reflektoren sind nur von hinten rot. Halten Sie am Rand und wenden Sie oder setzen Sie zurück, sobald es sicher ist.
question-us-ca-merge_priority =
    Sie sind auf der Auffahrt gleichauf mit einem Auto auf der rechten Freeway-Spur. Wer muss sich anpassen?
    + Ich, indem ich beschleunige oder Gas wegnehme
    - Der andere, indem er die Spur wechselt
    - Der andere, weil meine Spur endet
    = Der Verkehr auf dem Freeway hat Vorfahrt. Suchen Sie früh eine Lücke und richten Sie Ihr Tempo danach.
question-us-ca-ramp_car_ahead =
    Auf der Auffahrt suchen Sie per Schulterblick eine Lücke. Was müssen Sie außerdem im Auge behalten?
    + Das Auto vor mir, das bremsen könnte
    - Das Auto hinter mir, das Vorrang hat
    - Die Spur ganz links
    = Ein unsicherer Vordermann kann bremsen oder halten, während Sie zurückschauen. Schauen Sie nur kurz und halten Sie Abstand.
question-us-ca-ramp_meter =
    An einer Auffahrt zeigt eine Ampel dieses Licht, dazu das Schild ONE CAR PER GREEN. Das Auto vor Ihnen fährt beim nächsten Grün. Was tun Sie?
    + Zur Linie vorfahren und auf mein eigenes Grün warten
    - Dicht folgen, bevor die Ampel umspringt
    - An der Linie halten und fahren, wenn frei ist
    = Zuflussampeln entzerren den Verkehr, damit das Einfädeln leichter geht. Ihr Rot ist so verbindlich wie jedes andere.
question-us-ca-make_room =
    Sie fahren rechts, und über die Auffahrt kommt eine Reihe Autos. Die Spur links von Ihnen ist frei. Was ist am besten?
    + Nach links wechseln
    - Stark bremsen und alle hereinlassen
    - Zum Vordermann aufschließen
    = Sie haben Vorfahrt, doch wer Platz macht, hält den Verkehr im Fluss und entgeht dem Konflikt.
question-us-ca-gore =
    Auf der Auffahrt geht es zäh voran. Dürfen Sie über den schraffierten Keil zum Freeway fahren, um früher einzufädeln?
    + Nein, erst nach dem Ende der durchgezogenen Linien
    - Ja, wenn ich blinke und eine Lücke da ist
    - Ja, wenn die Auffahrt steht
    = Der Keil ist keine Fahrspur, und auf dem Freeway rechnet niemand damit, dass von dort jemand kommt.
question-us-ca-signal_five =
    Wie lange sollten Sie vor einem Spurwechsel auf dem Freeway blinken?
    + Mindestens 5 Sekunden
    - Mindestens 1 Sekunde
    - Mindestens 2 Sekunden
    = Bei Freeway-Tempo sind 100 Fuß in etwa einer Sekunde zurückgelegt. Darauf kann niemand reagieren.
question-us-ca-several_lanes =
    Sie müssen bis zu Ihrer Ausfahrt drei Spuren queren. Wie machen Sie das?
    + Spur für Spur, jedes Mal mit neuem Blick
    - In einem Zug, mit Blinker
    - Bremsen, bis alle drei frei sind
    = Von einer Spur aus sehen Sie nicht, was zwei Spuren weiter verdeckt ist.
question-us-ca-exit_slow =
    Sie verlassen den Freeway über eine Ausfahrt mit langer eigener Spur. Wo bremsen Sie?
    + Auf der Ausfahrtspur, nach dem Wechsel
    - Auf der rechten Spur, vor dem Blinken
    - In der Kurve der Rampe
    = Wer auf dem Freeway bremst, hält alle auf, und in der Kurve ist es zu spät.
question-us-ca-missed_exit =
    Sie haben gerade Ihre Ausfahrt verpasst, und der Freeway ist fast leer. Was tun Sie?
    + Bis zur nächsten Ausfahrt fahren
    - Auf dem Seitenstreifen langsam zurücksetzen
    - An einer Lücke im Mittelstreifen wenden
    = Der Verkehr ist viel schneller da, als es scheint. Lücken im Mittelstreifen sind für Einsatzfahrzeuge.
question-us-ca-velocitized =
    Nach zwei Stunden Freeway fahren Sie in die Stadt ab. Worauf sollten Sie achten?
    + Auf den Tacho, denn ich bin schneller, als es sich anfühlt
    - Auf den Spiegel, denn ich neige zum Schleichen
    - Auf die Bremsen, denn sie sind überhitzt
    = Man gewöhnt sich an hohes Tempo, und 45 mph fühlen sich dann an wie 25.
question-us-ca-left_lane_slow =
    Sie fahren ganz links und sind langsamer als der Verkehr um Sie herum. Was sollten Sie tun?
    + Nach rechts wechseln, sobald es sicher ist
    - Bleiben, wenn ich das Limit fahre
    - Bleiben und bei Dränglern die Bremse antippen
    = Langsamere müssen unabhängig vom Limit rechts fahren. Das Tempo zu überwachen ist Sache der Polizei.
question-us-ca-lane_number =
    Laut Verkehrsfunk blockiert ein Unfall die Spur Nummer 1. Welche ist das?
    + Die Spur ganz links
    - Die Spur ganz rechts
    - Die Ausfahrtspur
    = Die Spuren werden vom Mittelstreifen nach außen gezählt.
question-us-ca-carpool_child =
    Eine Fahrgemeinschaftsspur verlangt mindestens zwei Personen. Ihr einziger Mitfahrer ist Ihr Baby. Dürfen Sie sie nutzen?
    + Ja, ein Kind jeden Alters zählt als Person
    - Nein, beide müssen alt genug zum Fahren sein
    - Nur wenn das Baby vorn sitzt
    = Gezählt werden Menschen, nicht Führerscheine. Haustiere zählen nicht.
question-us-ca-carpool_exit =
    Sie fahren auf einer Fahrgemeinschaftsspur hinter doppelten durchgezogenen Linien, und Ihre Ausfahrt naht. Wann verlassen Sie die Spur?
    + An einer markierten Öffnung, auch wenn ich die Ausfahrt verpasse
    - Irgendwo auf der letzten Meile vor der Ausfahrt
    - Sobald nebenan eine sichere Lücke ist
    = Beiderseits der Linien wird sehr unterschiedlich schnell gefahren, und niemand rechnet mit Ihnen. Wechseln Sie frühzeitig.
question-us-ca-carpool_hours =
    Eine Fahrgemeinschaftsspur ist für werktags 5 bis 9 und 15 bis 19 Uhr ausgeschildert. Dürfen Sie sie mittags allein nutzen?
    + Ja, sie ist dann eine normale Spur
    - Nein, die Raute gilt den ganzen Tag
    - Nur zum Überholen, danach muss ich sie verlassen
    = Die Regel gilt zu den angegebenen Zeiten. Sind keine angegeben, gilt sie immer.
question-us-ca-carpool_motorcycle =
    Wer darf eine Fahrgemeinschaftsspur normalerweise ohne Mitfahrer nutzen?
    + Ein Motorradfahrer
    - Wer unterwegs ist, um jemanden abzuholen
    - Wer einen Behindertenparkausweis hat
    = Motorräder sind zugelassen, sofern kein Schild es ausschließt. Achten Sie vor dem Einfahren auf sie.
question-us-ca-trailer_lanes =
    Sie ziehen einen Anhänger auf einem Freeway mit vier Spuren in Ihrer Richtung. Welche dürfen Sie nutzen?
    + Nur die beiden rechten
    - Alle außer der ganz linken
    - Alle, wenn ich mit dem Verkehr mithalte
    = Für Gespanne gilt ein niedrigeres Tempo, deshalb müssen sie rechts bleiben.
question-us-ca-shoulder_call =
    Was ist ein zulässiger Grund, auf dem Seitenstreifen eines Freeways zu halten?
    + Mein Motor überhitzt
    - Ich muss eine Adresse ins Handy eingeben
    - Ich möchte den Fahrer wechseln
    = Der Seitenstreifen ist gefährlich und Notfällen vorbehalten. Für alles andere nehmen Sie eine Ausfahrt.
question-us-ca-shoulder_jam =
    Der Freeway steht, und Ihre Ausfahrt ist eine Viertelmeile entfernt. Dürfen Sie über den Seitenstreifen hinfahren?
    + Nein, er muss für Notfälle frei bleiben
    - Ja, langsam und mit Blinker
    - Ja, wenn die Ausfahrt in Sicht ist
    = Rettungs- und Abschleppwagen brauchen ihn, und dort kann ein Pannenfahrzeug oder sein Fahrer stehen.
question-us-ca-rejoin =
    Sie haben auf dem Seitenstreifen eine Panne behoben, und er ist vor Ihnen frei. Wie fädeln Sie wieder ein?
    + Auf dem Seitenstreifen beschleunigen, blinken und einfädeln
    - Auf die Spur ziehen und dann beschleunigen
    - Mit Warnblinklicht langsam hinausrollen
    = Aus dem Stand bräuchten Sie eine riesige Lücke. Nutzen Sie den Seitenstreifen wie eine Auffahrt.
question-us-ca-traffic_break =
    Vor Ihnen pendelt ein Streifenwagen mit Warnlicht über alle Spuren. Was tun Sie?
    + Allmählich langsamer werden und dahinter bleiben
    - Vorbeifahren, wenn er zur anderen Seite pendelt
    - Auf den Seitenstreifen fahren und halten
    = Mit diesem „Traffic Break“ bremst die Polizei alle vor einer Gefahrenstelle ab. Ihr Warnblinklicht warnt die Nachfolgenden.
question-us-ca-jam_ahead =
    Hinter einer Kuppe sehen Sie, dass ein Stück voraus alle Spuren stehen. Wie schützen Sie sich nach hinten?
    + Früh bremsen und das Warnblinklicht einschalten
    - Spät bremsen, um Abstand zum Hintermann zu wahren
    - Auf den Seitenstreifen lenken und warten
    = Eine frühe Warnung gibt den Nachfolgenden Zeit. Lassen Sie vorn Platz, falls einer nicht reagiert.
question-us-ca-weave_lane =
    An einem Kleeblatt dient eine kurze Spur zum Ein- und Ausfahren. Sie fahren ab. Womit rechnen Sie?
    + Mit Einfahrenden, die beschleunigend meinen Weg kreuzen
    - Mit Einfahrenden, die halten, bis ich vorbei bin
    - Mit Platz für Freeway-Tempo in der Schleife
    = Beide Ströme müssen in wenigen Sekunden die Spur tauschen. Blinken Sie früh und passen Sie Ihr Tempo einer Lücke an.
question-us-ca-lane_hopping =
    Im dichten Verkehr wirkt die Nachbarspur immer etwas schneller. Was bewirken häufige Spurwechsel?
    + Sie erhöhen das Risiko und bremsen den ganzen Verkehr
    - Sie gleichen die Spuren aus und fördern den Fluss
    - Sie sparen viel Zeit
    = Jeder Wechsel zwingt jemanden zum Bremsen, und das setzt sich als Welle fort. Sie gewinnen fast nichts.
question-us-ca-hypnosis =
    Auf langem, geradem Freeway merken Sie, dass Sie sich an die letzten Meilen nicht erinnern. Was ist jetzt nötig?
    + Eine Pause an der nächsten Ausfahrt oder Raststätte
    - Der Tempomat, zur Entlastung
    - Ein fester Blick auf den Vordermann
    = Die Eintönigkeit hat Ihre Aufmerksamkeit gedämpft, als Nächstes droht Sekundenschlaf. Pausen und ein wandernder Blick beugen vor.
question-us-ca-express_lane =
    Eine Expressspur ist mit FASTRAK ONLY beschildert. Sie sind allein und haben weder Mautsender noch Konto. Was tun Sie?
    + Auf den normalen Spuren bleiben
    - Sie nutzen und am Ende bar zahlen
    - Sie nutzen, aber nur zum Überholen
    = Die Maut wird elektronisch erhoben, Kassen gibt es nicht. Wer die Spur ohne Zahlungsmöglichkeit nutzt, begeht einen Verstoß.
question-us-ca-exit_only =
    Auf dem Schild über Ihrer Spur steht in einem gelben Feld EXIT ONLY. Sie wollen auf dem Freeway bleiben. Was tun Sie?
    + Bald wechseln, solange die Linie noch unterbrochen ist
    - Bleiben, denn die Spur teilt sich und führt auch weiter
    - Bis zur Rampe warten und dann nach links ziehen
    = Die ganze Spur verlässt den Freeway. Reicht der Platz nicht mehr, fahren Sie ab und wieder auf.
question-us-ca-wrong_way_driver =
    Nachts sehen Sie auf dem Freeway weit voraus Scheinwerfer, die Ihnen auf Ihrer Seite entgegenkommen. Was tun Sie?
    + Bremsen und weit nach rechts fahren
    - Bremsen und auf die Spur ganz links wechseln
    - Die Spur halten und Fernlicht anlassen
    = Falschfahrer halten sich meist aus ihrer Sicht rechts, also auf Ihrer Überholspur. Rufen Sie 911 an, sobald Sie in Sicherheit sind.
question-us-ca-siren_carpool =
    Sie fahren auf der Fahrgemeinschaftsspur, als von hinten ein Streifenwagen mit Rotlicht und Sirene vorbeiwill. Was müssen Sie tun?
    + Die Spur verlassen, sobald es sicher geht
    - Auf der Spur halten und warten
    - Bis zur nächsten Öffnung beschleunigen
    = Einem Einsatzfahrzeug Platz zu machen geht dem üblichen Verbot vor, die Linien zu überfahren.
question-us-ca-runaway_ramp =
    An einem langen Gefälle passieren Sie eine Kiesspur mit dem Schild RUNAWAY TRUCK RAMP. Wozu dient sie?
    + Zum Stoppen von Fahrzeugen, deren Bremsen versagen
    - Zum Parken, damit heiße Bremsen abkühlen
    - Zum Ausweichen für langsame Lkw
    = Tiefer Kies bringt Fahrzeuge zum Stehen. Halten Sie nie darin oder davor, denn jederzeit kann ein Lkw sie brauchen.
question-us-ca-wipers =
    Wegen Regens laufen tagsüber Ihre Scheibenwischer ständig. Was muss außerdem an sein?
    + Das Abblendlicht
    - Das Tagfahrlicht
    - Das Warnblinklicht
    = Verlangt das Wetter Scheibenwischer, verlangt das Gesetz Scheinwerfer. Beim Tagfahrlicht bleibt das Heck oft dunkel.
question-us-ca-dim_oncoming =
    Ab welcher Entfernung zum Gegenverkehr müssen Sie abblenden?
    + 500 Fuß
    - 300 Fuß
    - 200 Fuß
    = Aus geringerer Entfernung nimmt Ihr Licht dem anderen für Sekunden die Sicht.
question-us-ca-first_rain =
    Wann ist eine nasse Straße am rutschigsten?
    + Beim ersten Regen nach langer Trockenheit
    - Nach mehreren Stunden Dauerregen
    - Wenn sie abzutrocknen beginnt
    = Der erste Regen löst Öl und Staub, hat sie aber noch nicht weggespült.
question-us-ca-dim_following =
    Sie holen nachts ein Auto ein. Ab welchem Abstand dahinter müssen Sie abblenden?
    + 300 Fuß
    - 100 Fuß
    - 500 Fuß
    = Fernlicht blendet den Vordermann über seine Spiegel.
question-us-ca-lights_time =
    Ab wann schreibt das Gesetz an einem klaren Abend Scheinwerferlicht vor?
    + 30 Minuten nach Sonnenuntergang
    - 60 Minuten nach Sonnenuntergang
    - 90 Minuten nach Sonnenuntergang
    = Das Licht bleibt bis 30 Minuten vor Sonnenaufgang an. Wer früher einschaltet, wird besser gesehen.
question-us-ca-lights_visibility =
    Waldbrandrauch verdunkelt den Nachmittag. Unterhalb welcher Sichtweite beginnt die Lichtpflicht?
    + 1000 Fuß
    - 250 Fuß
    - 500 Fuß
    = So schlechte Sicht gilt rechtlich als Dunkelheit, egal zu welcher Uhrzeit. Nutzen Sie das Abblendlicht.
question-us-ca-parking_lights =
    Es ist dunkel, aber die Straße ist hell beleuchtet. Dürfen Sie nur mit Standlicht fahren?
    + Nein, nie
    - Ja, in einem Geschäftsviertel
    - Ja, wenn ich langsam fahre
    = Mit Standlicht wirkt ein fahrendes Auto geparkt oder weit entfernt, und Sie sehen damit nichts.
question-us-ca-high_beams_use =
    Sie sind in klarer Nacht allein auf dunkler Landstraße. Welches Licht sollten Sie nutzen?
    + Fernlicht, bis ein anderes Fahrzeug nah ist
    - Abblendlicht, zur Sicherheit
    - Abblendlicht mit Nebelscheinwerfern
    = Fernlicht zeigt Menschen, Tiere und Kurven etwa doppelt so weit voraus.
question-us-ca-one_headlight =
    Nachts kommt Ihnen auf schmaler Straße ein einzelnes Licht entgegen. Was tun Sie?
    + Weit rechts fahren, denn es kann ein Auto sein
    - Die Linie halten, denn ein Motorrad braucht wenig Platz
    - Aufblenden, um zu sehen, was es ist
    = Es kann ein Auto mit einem defekten Scheinwerfer sein, und die dunkle Seite ist vielleicht die Ihnen zugewandte.
question-us-ca-eyes_adjust =
    Sie fahren von einer hell erleuchteten Tankstelle auf eine dunkle Straße. Was sollten Sie tun?
    + Langsam fahren, bis sich die Augen angepasst haben
    - Eine Weile das Innenlicht anlassen
    - Die Instrumente heller stellen
    = Das Nachtsehen kehrt nur langsam zurück, und jedes Licht im Auto verzögert es.
question-us-ca-mirror_glare =
    Die Scheinwerfer des Pick-ups hinter Ihnen blenden im Innenspiegel. Was hilft?
    + Den Spiegel in die Nachtstellung kippen
    - Als Hinweis die Bremse antippen
    - Eine Sonnenbrille aufsetzen
    = Die Nachtstellung dämpft das Spiegelbild, zeigt aber weiter, was hinter Ihnen ist.
question-us-ca-sun_behind =
    Die untergehende Sonne steht genau hinter Ihnen, und Sie sehen bestens. Was müssen Sie bedenken?
    + Der Gegenverkehr sieht mich kaum
    - Mein Auto ist angestrahlt und gut zu sehen
    - Scheinwerfer würden nur zusätzlich blenden
    = Zeigt Ihr Schatten auf jemanden, schaut er in die Sonne. Schalten Sie das Licht ein.
question-us-ca-sun_glare =
    Sie fahren jeden Morgen nach Osten in den Sonnenaufgang. Was mindert die Blendung?
    + Eine innen und außen saubere Windschutzscheibe
    - Dicht hinter einem hohen Lkw zu fahren
    - Mit Fernlicht zu fahren
    = Staub und Schlieren streuen tiefes Sonnenlicht zu einer weißen Wand. Nutzen Sie auch die Sonnenblende und halten Sie mehr Abstand.
question-us-ca-visibility_100 =
    Im Wolkenbruch sehen Sie nur etwa 100 Fuß weit. Wie schnell sollten Sie höchstens fahren?
    + 30 mph
    - 40 mph
    - 50 mph
    = Fahren Sie schneller, können Sie nicht mehr innerhalb der Sichtweite halten.
question-us-ca-snow_speed =
    Trocken würden Sie eine Straße mit 50 mph fahren. Heute liegt festgefahrener Schnee. Welches Tempo wird empfohlen?
    + Etwa 25 mph
    - Etwa 35 mph
    - Etwa 45 mph
    = Halbieren Sie auf Schnee das Tempo. Bei Nässe fahren Sie 5 bis 10 mph langsamer, auf Eis Schritttempo.
question-us-ca-hydroplane_risk =
    Wobei ist Aquaplaning am wahrscheinlichsten?
    + Bei abgefahrenen Reifen und hohem Tempo
    - Bei neuen Reifen und schwerer Ladung
    - Bei niedrigem Tempo und leichtem Bremsen
    = Das Profil braucht Tiefe und Zeit, um Wasser zu verdrängen. Sonst schwimmt der Reifen auf.
question-us-ca-cruise_rain =
    Bei eingeschaltetem Tempomat beginnt es stark zu regnen. Was tun Sie?
    + Ihn ausschalten
    - Ihn anlassen, denn gleichmäßiges Tempo ist am sichersten
    - Ihn etwas niedriger einstellen
    = Er kann weiter Gas geben, wenn die Reifen die Haftung verlieren. Mit dem Fuß am Pedal können Sie sofort nachlassen.
question-us-ca-flooded_road =
    Nach einem Unwetter strömt schlammiges Wasser durch eine Senke der Straße. Was ist am besten?
    + Einen anderen Weg suchen
    - Im kleinen Gang langsam durchfahren
    - Auf einen Lkw warten und ihm folgen
    = Sie sehen weder die Tiefe noch, ob die Straße noch da ist. Ein Fuß strömendes Wasser kann ein Auto fortreißen.
question-us-ca-tule_fog =
    Der Talnebel wird so dicht, dass Sie kaum über die Haube hinaussehen. Was tun Sie?
    + Abseits der Fahrbahn abwarten
    - Mit Warnblinklicht auf der Spur halten
    - Dicht an den Rücklichtern vor mir bleiben
    = Ohne Sicht ist kein Tempo sicher. Wer auf der Spur hält oder dicht auffährt, löst Massenunfälle aus.
question-us-ca-fog_listen =
    Im Nebel wollen Sie einen Highway queren und sehen sehr wenig. Was warnt Sie zusätzlich?
    + Das Fenster öffnen und horchen
    - Das Fernlicht einschalten
    - Zum Schauen auf die erste Spur vorrollen
    = Oft hören Sie den Verkehr, bevor Sie ihn sehen.
question-us-ca-crosswind =
    An einem windigen Tag verlassen Sie gleich den Windschatten eines Sattelzugs. Worauf stellen Sie sich ein?
    + Auf einen plötzlichen Stoß von der Seite
    - Auf einen kurzen Leistungsverlust
    - Auf ruhigere Luft und leichtere Lenkung
    = Der Wind setzt schlagartig wieder ein, wie auf Brücken oder nach Einschnitten. Halten Sie das Lenkrad mit beiden Händen fest.
question-us-ca-wind_vehicles =
    Für einen Pass gilt eine Sturmwarnung. Welches Fahrzeug ist am stärksten gefährdet?
    + Ein Pick-up mit leerem Kastenanhänger
    - Ein flacher, leichter Sportwagen
    - Eine voll beladene Limousine
    = Hohe, leichte Fahrzeuge wirken wie Segel und können umkippen. Halten Sie Abstand, und warten Sie mit einem solchen den Sturm ab.
question-us-ca-stuck_snow =
    Ihr Auto steckt im Schnee fest. Wie versuchen Sie freizukommen?
    + Sanft hin- und herschaukeln
    - Die Räder durchdrehen lassen, bis sie Asphalt greifen
    - Voll einschlagen und kräftig Gas geben
    = Durchdrehende Reifen graben sich ein und polieren den Schnee zu Eis.
question-us-ca-chains =
    Ihr Auto hat Frontantrieb, und Schilder schreiben Schneeketten vor. Auf welche Räder gehören sie?
    + Auf beide Vorderräder
    - Auf beide Hinterräder
    - Auf ein Vorder- und ein Hinterrad
    = Ketten gehören auf die Antriebsräder. Nehmen Sie im Winter auf jede Fahrt in die Berge passende mit.
question-us-ca-awd_ice =
    Ihr SUV hat Allradantrieb. Was bringt Ihnen das auf Eis?
    + Er hilft beim Anfahren, nicht beim Anhalten
    - Er verkürzt den Bremsweg
    - Er erlaubt normales Tempo in Kurven
    = Jedes Auto bremst mit vier Rädern. Müheloses Anfahren kann darüber täuschen, wie glatt es ist.
question-us-ca-black_ice =
    An einem frostigen Morgen sieht die Straße nass aus, doch das Auto vor Ihnen wirbelt kein Wasser auf. Was vermuten Sie?
    + Eine dünne Eisschicht
    - Neuen Belag, der gut entwässert
    - Salz, das die Fahrbahn getrocknet hat
    = Klares Eis sieht aus wie Wasser. Gehen Sie vom Gas und lenken oder bremsen Sie nicht abrupt.
question-us-ca-locked_wheels =
    In einem Auto ohne ABS bremsen Sie so stark, dass die Räder blockieren und die Lenkung nicht mehr wirkt. Was tun Sie?
    + Die Bremse lösen, bis sie wieder rollen
    - Fester treten und weiter einschlagen
    - Zusätzlich die Feststellbremse ziehen
    = Ein rutschender Reifen lenkt nicht. Er greift erst wieder, wenn er sich dreht.
question-us-ca-fogged_glass =
    An einem kalten Regentag beschlägt die Windschutzscheibe von innen. Was macht sie am schnellsten frei?
    + Das Scheibengebläse mit Klimaanlage
    - Die Heizung auf Umluft
    - Die Wischer auf höchster Stufe
    = Die Klimaanlage trocknet die Luft. Umluft hält die Feuchtigkeit im Auto.
question-us-ca-frost_clear =
    Alle Scheiben sind vereist, und Sie sind spät dran. Wie viel müssen Sie freikratzen?
    + So viel, dass ich rundum freie Sicht habe
    - Ein Guckloch, der Rest taut von selbst
    - Die Frontscheibe, aber nicht die Seitenscheiben
    = Fußgänger und Querverkehr kommen von der Seite. Befreien Sie auch Leuchten und Spiegel.
question-us-ca-snowplow =
    Auf einer Bergstraße holen Sie einen räumenden Schneepflug ein. Was ist am sichersten?
    + Ihm mit großem Abstand folgen
    - Langsam rechts überholen
    - Dicht hinter dem Streuer bleiben
    = Hinter ihm ist die Straße am besten. Sein Schild ragt seitlich heraus und wirbelt Schnee auf, der die Sicht nimmt.
question-us-ca-wet_leaves =
    Im Herbst liegt in einer schattigen Kurve nasses Laub. Wie schätzen Sie das ein?
    + Fast so glatt wie Eis
    - Nicht schlimmer als nasser Asphalt
    - Nur für Zweiräder als gefährlich
    = Die Blätter rutschen übereinander und trennen das Profil von der Straße. Bremsen Sie vorher.
question-us-ca-truck_spray =
    Bei starkem Regen wird gleich die Gischt eines Lkw auf Ihre Scheibe treffen. Was tun Sie vorher?
    + Die Wischer hochstellen und mir den Spurverlauf merken
    - Das Fernlicht einschalten
    - Stark bremsen, um vorher zu stehen
    = Sie sehen vielleicht ein, zwei Sekunden nichts. Halten Sie die Richtung und gehen Sie vom Gas.
question-us-ca-desert_heat =
    An einer langen Steigung in der Sommerhitze der Wüste klettert die Temperaturanzeige. Was hilft?
    + Die Klimaanlage ausschalten
    - Schneller fahren, für mehr Fahrtwind
    - Die Klimaanlage höher stellen
    = Klimaanlage und hohes Tempo belasten den Motor. Erreicht die Anzeige Rot, halten Sie an.
question-us-ca-rockfall =
    Sie fahren am Morgen nach starkem Regen durch einen Canyon. Womit rechnen Sie hinter jeder Kurve?
    + Mit Steinen oder Schlamm auf der Fahrbahn
    - Mit besserer Haftung, da das Öl weggespült ist
    - Mit einer Absperrung, falls Gefahr besteht
    = Regen lockert Hänge, besonders nach Bränden, und vielleicht kommen Sie als Erster vorbei.
question-us-ca-red_curb =
    Sie wollen an einem roten Bordstein einen Freund aussteigen lassen. Es dauert fünf Sekunden. Dürfen Sie das?
    + Nein, dort darf ich nicht einmal halten
    - Ja, wenn ich am Steuer bleibe
    - Ja, mit Warnblinklicht
    = Rot verbietet Halten und Parken. Nur Busse dürfen an eigens gekennzeichneten roten Zonen halten.
question-us-ca-white_curb =
    Was dürfen Sie an einem weißen Bordstein?
    + Kurz halten, um jemanden ein- oder aussteigen zu lassen
    - Beliebig lange parken
    - So lange halten, wie das Entladen von Fracht dauert
    = Weiße Zonen halten etwa vor Schulen und Hotels Platz frei. Sie müssen deshalb gleich weiterfahren.
question-us-ca-blue_curb =
    Wer darf an einem blauen Bordstein parken?
    + Menschen mit Behinderung und Parkausweis oder Sonderkennzeichen
    - Jeder, solange der Fahrer im Auto bleibt
    - Polizei und andere Dienstfahrzeuge
    = Diese Plätze sind rund um die Uhr reserviert. Ausweis oder Kennzeichen müssen sichtbar sein.
question-us-ca-uphill =
    Sie parken bergauf an einem Bordstein. Wie stellen Sie die Vorderräder?
    + Vom Bordstein weg
    - Zum Bordstein hin
    - Gerade, dicht am Bordstein
    = Rollt das Auto zurück, fängt sich der Reifen am Bordstein.
question-us-ca-downhill =
    Sie parken bergab. Wie stellen Sie die Vorderräder?
    + Zum Straßenrand hin
    - Zur Straßenmitte hin
    - Geradeaus
    = Versagt die Bremse, rollt das Auto an den Bordstein oder von der Straße und nicht in den Verkehr.
question-us-ca-hydrant =
    Wie weit von einem Hydranten müssen Sie mindestens parken?
    + 15 Fuß
    - 25 Fuß
    - 10 Fuß
    = Die Feuerwehr braucht den Platz für ihre Schläuche. Derselbe Abstand gilt an der Ausfahrt einer Feuerwache.
question-us-ca-curb_gap =
    Wie weit dürfen die Räder nach dem Längsparken höchstens vom Bordstein entfernt sein?
    + 18 Zoll
    - 12 Zoll
    - 24 Zoll
    = Weiter draußen verengt das Auto die Fahrspur.
question-us-ca-green_curb =
    Sie müssen für zehn Minuten in ein Geschäft. Bei welcher Bordsteinfarbe dürfen Sie das Auto für eine kurze, angegebene Zeit abstellen?
    + Grün
    - Weiß
    - Gelb
    = Grün steht für zeitlich begrenztes Parken. Die Dauer steht auf dem Bordstein oder einem Schild.
question-us-ca-yellow_curb =
    Wofür ist ein gelber Bordstein da?
    + Zum Laden und Ein- oder Aussteigen, für die angegebene Zeit
    - Zum Parken für Kunden der umliegenden Geschäfte
    - Nur für Schulbusse und Taxis
    = Das ist eine Ladezone. Mit einem Privatwagen müssen Sie in der Regel beim Fahrzeug bleiben.
question-us-ca-uphill_no_curb =
    Sie parken bergauf am rechten Rand einer Straße ohne Bordstein. Wohin schlagen Sie die Räder ein?
    + Nach rechts
    - Nach links
    - Gar nicht
    = Ohne Bordstein, der es auffängt, soll das Auto rückwärts von der Straße wegrollen und nicht auf sie.
question-us-ca-secure_hill =
    Sie haben einen Automatikwagen an steiler Straße geparkt und die Räder eingeschlagen. Was fehlt noch?
    + Feststellbremse und Wählhebel auf P
    - Nur P, das alle vier Räder sperrt
    - Feststellbremse und Wählhebel auf N
    = In P hält nur eine kleine Klinke im Getriebe. Nutzen Sie beides, damit eines das andere absichert.
question-us-ca-daylighting =
    Der Bordstein ist weder gefärbt noch vorgezogen. Wie weit vor einem Überweg müssen Sie auf der Seite des ankommenden Verkehrs parken?
    + 20 Fuß
    - 5 Fuß
    - 10 Fuß
    = Ein näher stehendes Auto verdeckt Menschen, die queren wollen. Die Regel gilt auch an unmarkierten Überwegen.
question-us-ca-crosshatch =
    Wer darf auf der schraffierten Fläche neben einem Behindertenparkplatz parken?
    + Niemand
    - Jeder mit Behindertenparkausweis
    - Motorräder, wenn sie Platz lassen
    = Dort wird die Rollstuhlrampe ausgeklappt. Wer sie blockiert, sperrt jemanden aus dem eigenen Fahrzeug aus.
question-us-ca-placard_borrow =
    Sie erledigen etwas für Ihre gehbehinderte Großmutter, die zu Hause ist. Dürfen Sie ihren Parkausweis nutzen?
    + Nein, nur wenn ich sie tatsächlich befördere
    - Ja, denn die Besorgung ist für sie
    - Ja, wenn ich ihr Auto fahre
    = Der Ausweis gehört zur Person, nicht zum Auto oder zur Besorgung. Bei Missbrauch kann er eingezogen werden.
question-us-ca-double_parking =
    Alle Plätze sind belegt. Dürfen Sie neben einem geparkten Auto warten, während Ihr Mitfahrer eine Bestellung abholt?
    + Nein, das ist Halten in zweiter Reihe
    - Ja, wenn der Motor läuft
    - Ja, wenn andere vorbeikommen
    = Das ist auch mit Fahrer am Steuer verboten, denn es drängt Radfahrer und Autos auf die Nachbarspur.
question-us-ca-sidewalk_overhang =
    Ihre Einfahrt ist kurz, und das Heck würde über den halben Gehweg ragen. Dürfen Sie so parken?
    + Nein, der ganze Gehweg muss frei bleiben
    - Ja, denn es ist meine eigene Einfahrt
    - Ja, wenn die Räder nicht auf dem Gehweg stehen
    = Menschen mit Kinderwagen oder Rollstuhl müssten sonst auf die Straße ausweichen.
question-us-ca-block_driveway =
    Die einzige freie Stelle liegt vor einer fremden Einfahrt. Dürfen Sie dort ein paar Minuten stehen?
    + Nein, auch nicht, wenn ich im Auto bleibe
    - Ja, wenn ich eine Telefonnummer hinterlasse
    - Ja, sofern weder Rot noch ein Schild es verbietet
    = Vor Einfahrten ist Halten auch ohne Schild oder Farbe verboten, und Sie können abgeschleppt werden.
question-us-ca-curb_ramp =
    Eine Lücke reicht gerade für Ihr Auto, doch der Bordstein ist dort für Rollstühle abgesenkt. Was tun Sie?
    + Einen anderen Platz suchen
    - Parken und die halbe Rampe frei lassen
    - Parken, sofern der Bordstein nicht gefärbt ist
    = Für Rollstuhlfahrer ist die Rampe der einzige Weg auf den Gehweg und wieder herunter.
question-us-ca-facing_traffic =
    Auf einer Straße mit Gegenverkehr sehen Sie links eine Parklücke. Wie dürfen Sie sie nutzen?
    + Indem ich zuerst an erlaubter Stelle wende
    - Indem ich hinüberziehe, wenn niemand kommt
    - Indem ich von meiner Spur rückwärts hineinfahre
    = Sie müssen in Fahrtrichtung der jeweiligen Seite parken. Sonst fahren Sie ohne Sicht gegen den Verkehr an.
question-us-ca-one_way_left =
    Wo dürfen Sie in einer städtischen Einbahnstraße ohne Parkschilder und farbige Bordsteine parken?
    + Auf beiden Seiten, in Fahrtrichtung
    - Nur auf der rechten Seite
    - Auf beiden Seiten, in beliebiger Richtung
    = Beide Seiten stehen Ihnen offen. Passen Sie beim Ausparken links besonders auf, denn Sie sitzen auf der vom Verkehr abgewandten Seite.
question-us-ca-bridge_tunnel =
    Sie möchten für ein Foto anhalten. Wo ist das auch ohne Schild verboten?
    + Auf einer Brücke
    - Auf dem breiten Randstreifen einer Landstraße
    - Neben einem Stadtpark
    = Auf Brücken und in Tunneln fehlt der Platz, um dem Verkehr auszuweichen. Parken darf man nur, wo ein Schild es erlaubt.
question-us-ca-near_tracks =
    Welchen Abstand zur nächsten Schiene eines Bahngleises müssen Sie beim Parken mindestens halten?
    + 7,5 Fuß
    - 3 Fuß
    - 5 Fuß
    = Züge ragen mehrere Fuß über die Schienen hinaus, auch auf einem Gleis, das unbenutzt wirkt.
question-us-ca-ev_space =
    Ein Stellplatz ist zum Laden von Elektroautos ausgeschildert. Wann darf ein Elektroauto dort stehen?
    + Nur solange es angeschlossen ist
    - Wenn die anderen Plätze voll sind
    - Jederzeit
    = Der Platz ist zum Laden da und kein Privileg. Ein nicht angeschlossenes Auto kann abgeschleppt werden.
question-us-ca-parallel_start =
    Sie haben eine Längsparklücke gefunden. Wo halten Sie, um rückwärts einzuparken?
    + Neben dem Auto vor der Lücke, mit etwa 2 Fuß Abstand
    - Neben dem Auto hinter der Lücke, mit etwa 2 Fuß Abstand
    - In der Straßenmitte, auf Höhe der Lücke
    = Von dort, Heck neben Heck, kann das Auto einschwenken. Blinken Sie vorher, damit man Ihnen Platz lässt.
question-us-ca-parallel_swing =
    Was macht die Front Ihres Autos, wenn Sie rückwärts in eine Lücke am rechten Rand einlenken?
    + Sie schwenkt in die Fahrspur aus
    - Sie folgt der Spur der Hinterräder
    - Sie bewegt sich zuerst zum Bordstein
    = Achten Sie unmittelbar vor dem Einlenken auf vorbeifahrende Autos und Räder.
question-us-ca-backing_between_vans =
    Sie müssen rückwärts aus einer Lücke zwischen zwei hohen Lieferwagen. Wie machen Sie das?
    + Zentimeterweise, mit Pausen zum Schauen
    - Hupen und dann in einem Zug hinausfahren
    - Gleichmäßig hinausfahren, denn die anderen müssen warten
    = So sehen andere Ihr Auto, bevor Sie sie sehen, und Sie können sofort halten.
question-us-ca-lot_shortcut =
    Ein Parkplatz ist halb leer. Wie fahren Sie zur Ausfahrt auf der anderen Seite?
    + Durch die markierten Fahrgassen
    - Langsam quer über die leeren Stellplätze
    - Geradewegs hinüber, mit Warnblinklicht
    = Fahrer und Fußgänger erwarten Autos in den Gassen und nicht zwischen parkenden Wagen.
question-us-ca-engine_running =
    Sie sind nur eine Minute im Laden. Wie lassen Sie das Auto zurück?
    + Motor aus, Bremse angezogen, Türen verriegelt
    - Im Leerlauf auf P, mit Warnblinklicht
    - Mit laufendem Motor, solange ich es sehe
    = Ein unbeaufsichtigtes Auto mit laufendem Motor kann wegrollen oder in Sekunden gestohlen werden.
question-us-ca-child_exit =
    Sie parken am Rand einer belebten Straße. Wie steigen die Kinder auf der Rückbank aus?
    + Alle zum Gehweg hin, wenn ich es sage
    - Jedes nach einem Blick durch die nächste Tür
    - Zur Straße hin, wo ich sie sehe
    = Kinder können den Verkehr nicht einschätzen, und eine offene Tür zur Straße gefährdet auch Radfahrer.
question-us-ca-dry_grass =
    Nach langer Sommerfahrt suchen Sie einen Platz zum Halten. Warum sollten Sie hohes, trockenes Gras meiden?
    + Der heiße Auspuff kann es entzünden
    - Die Bremsen können dort nicht abkühlen
    - Die Samen verstopfen den Luftfilter
    = Ein Katalysator wird heiß genug, um einen Flächenbrand auszulösen. Halten Sie auf Asphalt oder nacktem Boden.
question-us-ca-fire_lane =
    Auf dem privaten Gelände eines Einkaufszentrums steht FIRE LANE am Bordstein. Was gilt dort?
    + Haltverbot, wie auf öffentlicher Straße
    - Nur die Hausordnung des Eigentümers
    - Ich darf warten, wenn ich im Auto bleibe
    = Feuerwehrzufahrten werden auch auf Privatgelände überwacht, denn die Löschfahrzeuge müssen ans Gebäude kommen.
question-us-ca-child_restraint =
    Welche Kinder müssen in einem Kindersitz oder auf einer Sitzerhöhung fahren, in der Regel hinten?
    + Kinder unter 8, außer ab 4 Fuß 9 Zoll Größe
    - Kinder unter 6, außer ab 60 Pfund Gewicht
    - Kinder unter 12, unabhängig von der Größe
    = Ein Erwachsenengurt passt kleineren Kindern nicht und kann sie beim Unfall verletzen.
question-us-ca-hot_car =
    An einem warmen Tag schläft Ihr Kleinkind im Auto, und Sie müssen für zehn Minuten in einen Laden. Was tun Sie?
    + Das Kind mitnehmen
    - Im Schatten parken und ein Fenster einen Spalt öffnen
    - Die Klimaanlage laufen lassen
    = Ein geparktes Auto kann selbst mit offenem Fenster in Minuten tödlich heiß werden. Lassen Sie nie ein Kind oder Tier darin.
question-us-ca-rear_facing =
    Ein Kind wiegt 25 Pfund und ist 32 Zoll groß. Bis zu welchem Alter muss der Kindersitz rückwärts gerichtet sein?
    + 24 Monate
    - 12 Monate
    - 18 Monate
    = Rückwärts werden Kopf und Nacken gestützt. Ausgenommen sind nur Kinder ab 40 Pfund oder 40 Zoll.
question-us-ca-child_front =
    Wann darf ein sechsjähriges Kind in passendem Kindersitz vorn mitfahren?
    + Wenn jüngere Kinder alle Rücksitze belegen
    - Wenn die Fahrt kurz und innerorts ist
    - Wenn ein Erwachsener hinten sitzen möchte
    = Hinten ist es am sichersten. Vorn ist nur erlaubt, wenn kein geeigneter Rücksitz frei ist, oder aus medizinischen Gründen.
question-us-ca-belt_teen =
    Ihr 14-jähriger Mitfahrer ist nicht angeschnallt. Können Sie dafür belangt werden?
    + Ja, egal wo er sitzt
    - Nur wenn er vorn sitzt
    - Nein, in diesem Alter nur er selbst
    = Alle müssen sich auf jedem Platz anschnallen, und für Mitfahrer unter 16 haftet der Fahrer.
question-us-ca-belt_fit =
    Der Schultergurt scheuert am Hals. Was sollten Sie tun?
    + Sitz oder Gurthöhe verstellen
    - Ihn unter dem Arm durchführen
    - Ihn so festklemmen, dass er locker hängt
    = Er muss straff über Schulter und Brust liegen. Unter dem Arm kann er Rippen brechen und Organe verletzen.
question-us-ca-belt_pregnant =
    Wie trägt eine schwangere Fahrerin den Gurt?
    + Mit dem Beckengurt tief unter dem Bauch
    - Mit dem Beckengurt quer über dem Bauch
    - Nur mit dem Schultergurt
    = Tief auf der Hüfte belastet der Gurt die Knochen und nicht das Kind. Der Schultergurt verläuft zwischen den Brüsten.
question-us-ca-belt_airbag =
    Ihr Auto hat Front- und Seitenairbags. Was bringt der Gurt zusätzlich?
    + Er hält mich dort, wo die Airbags schützen können
    - Wenig, außer bei Freeway-Tempo
    - Er löst beim Unfall die Airbags aus
    = Ohne Gurt können Sie in den auslösenden Airbag, an ihm vorbei oder aus dem Auto geschleudert werden.
question-us-ca-airbag_distance =
    Wie weit sollte Ihr Brustbein mindestens von der Lenkradmitte entfernt sein?
    + 10 Zoll
    - 5 Zoll
    - 20 Zoll
    = Ein Airbag schießt mit großer Wucht heraus und braucht Platz, um sich zu füllen, bevor Sie auftreffen.
question-us-ca-head_restraint =
    Wie stellen Sie die Kopfstütze ein?
    + Auf Höhe des Hinterkopfs und nah daran
    - Auf Nackenhöhe, wie ein Kissen
    - Ganz nach unten, für bessere Sicht
    = Sie muss den Kopf bei einem Heckaufprall auffangen. Zu tief eingestellt, verschlimmert sie ein Schleudertrauma.
question-us-ca-setup_order =
    Sie steigen in ein geliehenes Auto. In welcher Reihenfolge stellen Sie es ein?
    + Erst den Sitz, dann die Spiegel, vor dem Losfahren
    - Erst die Spiegel, dann den Sitz, vor dem Losfahren
    - Den Sitz jetzt, die Spiegel unterwegs
    = Mit dem Sitz ändert sich, was die Spiegel zeigen. Suchen Sie vor dem Start auch Licht- und Wischerschalter.
question-us-ca-tire_pressure =
    Wo finden Sie den richtigen Druck für Ihre Reifen?
    + Auf einem Aufkleber im Rahmen der Fahrertür
    - Auf der Reifenflanke
    - Am Luftdruckgerät der Tankstelle
    = Die Zahl auf dem Reifen ist sein Höchstwert und nicht das, was Ihr Auto braucht. Prüfen Sie bei kalten Reifen.
question-us-ca-wear_bars =
    Quer über Ihre Reifen sind glatte Gummistege erschienen, bündig mit dem Profil. Was bedeuten sie?
    + Die Reifen sind abgefahren
    - Die Reifen sind jetzt eingefahren
    - Die Reifen brauchen mehr Luft
    = Diese Verschleißanzeiger zeigen, dass das Profil kein Wasser mehr ableiten kann. Ersetzen Sie die Reifen.
question-us-ca-spare_tire =
    Sie haben das schmale Notrad montiert. Wie fahren Sie?
    + Langsam, bis zur Werkstatt
    - Wie immer, bis sein Profil abgefahren ist
    - Wie immer, aber mit Warnblinklicht
    = Es haftet schlecht und überhitzt leicht. Sein Höchsttempo, meist 50 mph, steht darauf.
question-us-ca-fast_blinker =
    Ihre Blinkerkontrolle blinkt auf einer Seite plötzlich doppelt so schnell. Was ist wohl die Ursache?
    + Eine Lampe ist durchgebrannt
    - Die Batterie wird überladen
    - Das Warnblinklicht ist an
    = Andere sehen Ihr Blinken womöglich nicht. Geben Sie bis zur Reparatur Handzeichen.
question-us-ca-brake_light_on =
    Die rote Bremswarnleuchte bleibt an, obwohl die Feststellbremse ganz gelöst ist. Worauf deutet das hin?
    + Auf zu wenig Bremsflüssigkeit, Weiterfahren ist gefährlich
    - Auf ein defektes Bremslicht, das warten kann
    - Auf kalte Bremsen, die bald warm werden
    = Die Anlage kann undicht sein und ausfallen. Halten Sie an sicherer Stelle und lassen Sie sie prüfen.
question-us-ca-garage_co =
    An einem kalten Morgen wollen Sie den Motor in der geschlossenen Garage warmlaufen lassen. Was ist die Gefahr?
    + Ein tödliches Gas, das man nicht riecht
    - Kaum eine, wenn ich bei Abgasgeruch hinausgehe
    - Keine, wenn die Autofenster zu sind
    = Kohlenmonoxid sammelt sich in Minuten und ohne Vorwarnung. Öffnen Sie das Tor vor dem Start und fahren Sie gleich hinaus.
question-us-ca-exhaust_leak =
    Ihr Auspuff ist laut geworden, und bei jeder Fahrt bekommen Sie Kopfweh und Schwindel. Was vermuten Sie?
    + Kohlenmonoxid, das ins Auto dringt
    - Den Lärm, der ermüdet, aber harmlos ist
    - Einen schmutzigen Innenraumfilter
    = Das sind Vergiftungszeichen. Halten Sie an, gehen Sie an die Luft und lassen Sie den Auspuff vor der nächsten Fahrt reparieren.
question-us-ca-load_flag =
    Sie transportieren tagsüber Bauholz. Ab welchem Überstand hinten braucht es eine rote oder orange Fahne?
    + 4 Fuß
    - 2 Fuß
    - 6 Fuß
    = Das Ende einer schmalen Ladung ist von hinten kaum zu sehen. Nachts braucht es stattdessen zwei rote Leuchten.
question-us-ca-load_side =
    Eine Leiter würde seitlich über Ihr Auto hinausragen. Was erlaubt das Gesetz?
    + Links nichts über die Kotflügel hinaus, rechts 6 Zoll
    - Bis zu einem Fuß auf jeder Seite
    - Jede Breite, wenn die Enden Fahnen tragen
    = Links ragt schon ein kleiner Überstand in den Gegen- und Überholverkehr.
question-us-ca-secure_load =
    Sie bringen mit dem Pick-up eine Matratze ein paar Blocks weit. Wie muss sie befördert werden?
    + Sicher festgezurrt
    - Lose, wenn ich den Freeway meide
    - Von einem Mitfahrer durchs Fenster gehalten
    = Fahrtwind hebt leichte, flache Ladung schon bei Stadttempo an, und Sie haften für alles, was herunterfällt.
question-us-ca-pickup_bed =
    Freunde wollen auf der offenen Ladefläche Ihres Pick-ups ohne Sitze zum Strand mitfahren. Dürfen sie?
    + Nein, sie brauchen richtige Sitze und Gurte
    - Ja, wenn alle erwachsen sind
    - Ja, wenn sie am Boden sitzen und ich langsam fahre
    = Schon ein Ausweichen oder ein leichter Unfall schleudert Menschen von der Ladefläche.
question-us-ca-dog_pickup =
    Wie darf Ihr Hund auf der offenen Ladefläche eines Pick-ups mit niedrigen Bordwänden mitfahren?
    + In einer befestigten Box oder beidseitig angeleint
    - Frei, wenn er aufs Bleiben trainiert ist
    - An einer langen Leine, damit er sich bewegen kann
    = Er darf weder fallen noch springen oder hinausgeschleudert werden können. Mit langer Leine gerät er über die Bordwand.
question-us-ca-trailer_sway =
    Ihr Anhänger beginnt auf dem Highway zu schlingern. Was tun Sie?
    + Vom Gas gehen und das Lenkrad ruhig halten
    - Beschleunigen, um ihn gerade zu ziehen
    - Gegen jeden Ausschlag lenken und stark bremsen
    = Tempo und Lenken verstärken das Schlingern. Prüfen Sie nach dem Halt, ob die Ladung zu weit hinten liegt.
question-us-ca-safety_chains =
    Wozu braucht ein Anhänger Sicherungsketten, und wie bringt man sie an?
    + Um ihn beim Lösen zu fangen, ohne Bodenkontakt
    - Um mitzuziehen, so straff wie möglich
    - Um statische Ladung abzuleiten, mit Bodenkontakt
    = Sie brauchen gerade genug Spiel für Kurven. Schleifende Ketten schlagen Funken, die Brände auslösen.
question-us-ca-windshield_objects =
    Wo an der Windschutzscheibe dürfen Sie ein Navigationsgerät befestigen?
    + In einer unteren Ecke
    - In der Mitte unter dem Spiegel
    - Auf Augenhöhe, gleich neben dem Lenkrad
    = Überall sonst kann schon ein kleines Gerät einen Fußgänger verdecken. Es darf auch keinem Airbag im Weg sein.
question-us-ca-rear_view_blocked =
    Kartons versperren die Sicht durch die Heckscheibe. Was brauchen Sie, um fahren zu dürfen?
    + Einen Außenspiegel auf jeder Seite
    - Einen Mitfahrer, der nach hinten schaut
    - Eingeschaltetes Warnblinklicht
    = Die beiden Spiegel müssen dann die Straße hinter Ihnen zeigen. Nach vorn und zur Seite muss die Sicht frei bleiben.
question-us-ca-loose_objects =
    Wo ist ein schwerer Werkzeugkasten in Ihrem Kompaktwagen am sichersten?
    + Am Ladeboden verzurrt, direkt an der Sitzlehne
    - Auf der Rückbank, wo er weich liegt
    - Griffbereit oben auf den Taschen
    = Bei einem Aufprall fliegt alles Lose mit dem bisherigen Tempo nach vorn.
question-us-ca-idling =
    Sie warten bei mildem Wetter zehn Minuten vor einer Schule. Was verbraucht am wenigsten?
    + Den Motor abstellen
    - Leerlauf, denn ein Neustart braucht mehr
    - Leerlauf auf N statt auf P
    = Ein Neustart kostet nur so viel wie wenige Sekunden Leerlauf, und den Kindern bleiben die Abgase erspart.
question-us-ca-warm_up =
    Wie wärmen Sie einen modernen Motor am sparsamsten auf?
    + Bald nach dem Start sanft losfahren
    - Fünf Minuten im Leerlauf warten
    - Vor dem Losfahren einige Male Gas geben
    = Unter leichter Last wird er am schnellsten warm. Wer Besorgungen bündelt, spart außerdem Kaltstarts.
question-us-ca-fuel_speed =
    Bei welchem gleichmäßigen Freeway-Tempo kommt ein typisches Auto mit einer Gallone am weitesten?
    + 55 mph
    - 65 mph
    - 70 mph
    = Der Luftwiderstand steigt mit dem Tempo steil an. Das verkürzt auch die Reichweite eines Elektroautos.
question-us-ca-assist_systems =
    Ihr Auto hat Abstandstempomat und Spurhalteassistent. Was ist Ihre Aufgabe, solange sie aktiv sind?
    + Die Straße ständig beobachten, bereit zum Eingreifen
    - Eingreifen, wenn das Auto warnt
    - Alle paar Sekunden auf die Straße schauen
    = Diese Helfer können stehende Fahrzeuge und blasse Linien ohne Warnung übersehen. Der Fahrer bleiben Sie.
question-us-ca-refueling =
    Was sollten Sie beim Tanken tun?
    + Den Motor auslassen und beim ersten Klicken aufhören
    - Den Motor auslassen und randvoll nachfüllen
    - Bei laufendem Motor im Auto warten
    = Beim Nachfüllen läuft Benzin über, und es entweichen Dämpfe, die Smog verursachen.
question-us-ca-front_plate =
    Kalifornien hat für Ihr Auto zwei Kennzeichen ausgegeben. Wo müssen sie sein?
    + Eines vorn und eines hinten
    - Eines hinten, das andere ist Ersatz
    - Eines hinten und eines auf dem Armaturenbrett
    = Beide müssen fest montiert und gut lesbar sein. Abdeckungen oder Beschichtungen, die das erschweren, sind verboten.
question-us-ca-bac =
    Ab welcher Blutalkoholkonzentration darf auch ab 21 Jahren niemand mehr einen Privatwagen fahren?
    + 0,08 %
    - 0,10 %
    - 0,05 %
    = Ab diesem Wert (0,8 Promille) muss keine Beeinträchtigung mehr nachgewiesen werden. Er ist eine rechtliche Grenze, keine sichere.
question-us-ca-bac_young =
    Ab welcher Blutalkoholkonzentration ist Fahren unter 21 Jahren verboten?
    + 0,01 %
    - 0,05 %
    - 0,08 %
    = Praktisch heißt das: gar kein Alkohol. Ein Verstoß kostet für ein Jahr den Führerschein.
question-us-ca-open_container =
    Wo dürfen Sie eine angebrochene Flasche Wein befördern?
    + Im Kofferraum
    - Verkorkt im Handschuhfach oder in der Konsole
    - Bei einem Mitfahrer auf der Rückbank
    = Angebrochene Behälter gehören dorthin, wo niemand sitzt, auch wenn sie wieder verschlossen sind.
question-us-ca-phone =
    Wie dürfen Erwachsene beim Fahren ein Telefon benutzen?
    + Freihändig, wenn es nicht gehalten wird
    - In der Hand, an roter Ampel oder im Stau
    - In der Hand, mit Lautsprecher
    = Ein Telefon zu halten ist im Verkehr immer verboten, auch im Stand.
question-us-ca-phone_minor =
    Sie sind 17, und Ihre Mutter ruft während der Fahrt an. Dürfen Sie über die Freisprechanlage annehmen?
    + Nein, ich muss erst parken
    - Ja, Freisprechen ist erlaubt
    - Ja, bei Eltern oder Vormund
    = Unter 18 ist selbst Freisprechen verboten, außer für einen Notruf.
question-us-ca-phone_swipe =
    Ihr Handy steckt in einer Halterung am Armaturenbrett. Was dürfen Sie als Erwachsener während der Fahrt von Hand daran tun?
    + Einmal tippen oder wischen
    - Eine kurze Adresse oder einen Namen eingeben
    - Durch eine Playlist scrollen
    = Erlaubt ist nur eine Berührung, um eine Funktion zu starten oder zu beenden. Stellen Sie Route und Musik vorher ein.
question-us-ca-hands_free_mind =
    Wie wirkt sich ein Telefonat über die Freisprechanlage aufs Fahren aus?
    + Ich bemerke weniger und reagiere langsamer
    - Gar nicht, wenn der Blick auf der Straße bleibt
    - Es stört nur beim Wählen oder Auflegen
    = Das Gespräch bindet Aufmerksamkeit. Sie können eine Gefahr anschauen, ohne sie wahrzunehmen.
question-us-ca-earbuds =
    Dürfen Sie beim Fahren Ohrhörer tragen?
    + Ja, wenn ein Ohr frei bleibt
    - Ja, in beiden Ohren bei geringer Lautstärke
    - Nein, nicht einmal in einem Ohr
    = Sie müssen Sirenen, Hupen und Züge hören können. Beide Ohren zu bedecken ist deshalb verboten.
question-us-ca-video_screen =
    Ihr Beifahrer will auf dem Bildschirm im Armaturenbrett einen Film abspielen, den auch Sie sehen können. Ist das während der Fahrt erlaubt?
    + Nein, auch wenn ich nicht hinsehe
    - Ja, ohne oder mit leisem Ton
    - Ja, auf dem Freeway
    = Bewegte Bilder ziehen den Blick an. Ein Bildschirm im Sichtfeld darf etwa Karten und Fahrzeugdaten zeigen, aber keine Filme.
question-us-ca-dropped_item =
    Während der Fahrt rutscht Ihre Sonnenbrille in den Beifahrerfußraum. Was tun Sie?
    + Sie liegen lassen, bis ich geparkt habe
    - Danach tasten, mit Blick auf die Straße
    - Bremsen und dann zugreifen
    = Beim Hinüberbeugen taucht Ihr Kopf ab, und Sie ziehen das Lenkrad mit.
question-us-ca-kids_fighting =
    Ihre Kinder fangen auf der Rückbank an zu streiten. Wie gehen Sie sicher damit um?
    + Anhalten, wenn ich mich darum kümmern muss
    - Den Spiegel kippen, um sie zu beobachten
    - Mich auf gerader oder leerer Strecke kurz umdrehen
    = Kinder und Tiere lenken so stark ab wie ein Handy. Nichts auf der Rückbank ist eine Blindfahrt wert.
question-us-ca-dui_below_limit =
    Sie sind 30 und fahren Schlangenlinien. Ihr Blutalkohol liegt bei 0,06 %. Können Sie wegen Trunkenheit am Steuer verurteilt werden?
    + Ja, wenn ich beeinträchtigt war
    - Nein, denn ich liege unter dem Grenzwert
    - Nein, außer bei Unfall oder Verletzung
    = Fahren unter Alkoholeinfluss ist bei jedem Wert strafbar, der Sie unsicher macht.
question-us-ca-bac_for_hire =
    Sie befördern im eigenen Auto einen zahlenden Fahrgast eines Fahrdienstes. Ab welcher Blutalkoholkonzentration ist das verboten?
    + 0,04 %
    - 0,06 %
    - 0,08 %
    = Wer Fahrgäste gegen Geld befördert, unterliegt derselben strengeren Grenze wie Berufskraftfahrer.
question-us-ca-bac_probation =
    Sie sind 40 und nach einer Trunkenheitsfahrt auf Bewährung. Dürfen Sie nach einem Bier fahren?
    + Nein, schon 0,01 % sind zu viel
    - Ja, wenn ich unter 0,04 % bleibe
    - Ja, es gelten die üblichen 0,08 %
    = Während dieser Bewährung führt jeder messbare Alkohol zur Sperre, unabhängig vom Alter.
question-us-ca-standard_drink =
    Was enthält am meisten Alkohol: 12 Unzen normales Bier, 5 Unzen Wein oder 1,5 Unzen Whiskey?
    + Alle enthalten etwa gleich viel
    - Mit großem Abstand der Whiskey
    - Der Wein
    = Jedes zählt als ein Drink. Starke Craft-Biere und Cocktails können als zwei oder mehr zählen.
question-us-ca-body_weight =
    Zwei Freunde trinken in derselben Stunde dasselbe. Einer wiegt viel weniger. Was ist zu erwarten?
    + Der Leichtere hat mehr Alkohol im Blut
    - Beide haben denselben Wert
    - Wer seltener trinkt, hat den höheren Wert
    = Derselbe Alkohol verteilt sich auf weniger Körperwasser. Gewöhnung verdeckt die Wirkung, senkt aber nicht den Wert.
question-us-ca-feel_fine =
    Nach drei Drinks fühlen Sie sich völlig fahrtüchtig. Wie weit können Sie dem Gefühl trauen?
    + Gar nicht
    - Ganz, wenn ich normal gehen oder sprechen kann
    - Genug für eine kurze Fahrt auf bekannten Straßen
    = Die Selbsteinschätzung leidet mit als Erstes. Regeln Sie den Heimweg, bevor Sie trinken.
question-us-ca-morning_after =
    Sie haben bis 2 Uhr nachts viel getrunken und dann geschlafen. Sind Sie um 7 Uhr fahrtüchtig?
    + Gut möglich, dass nicht, denn Alkohol wird langsam abgebaut
    - Ja, Schlaf beschleunigt den Abbau
    - Ja, nach einer Dusche oder einem guten Frühstück
    = Der Körper baut bestenfalls etwa einen Drink pro Stunde ab, wach oder schlafend. Am Morgen können Sie noch über der Grenze liegen.
question-us-ca-cannabis =
    Cannabis ist in Kalifornien für Erwachsene legal. Was bedeutet das fürs Fahren?
    + Unter seiner Wirkung zu fahren bleibt strafbar
    - Mit ärztlichem Attest oder Ausweis ist es erlaubt
    - Es ist erlaubt, wenn man es isst statt raucht
    = Cannabis verlangsamt Reaktionen und verzerrt Zeit und Entfernung. Essbare Produkte wirken oft erst nach Stunden voll.
question-us-ca-passenger_drinks =
    Sie sind nüchtern. Darf Ihr erwachsener Mitfahrer während der Fahrt in Ihrem Auto Bier trinken oder Cannabis konsumieren?
    + Beides ist verboten
    - Nur das Bier ist erlaubt
    - Beides geht, auf der Rückbank
    = Das Verbot gilt im Straßenverkehr für alle in einem Privatwagen, nicht nur für den Fahrer.
question-us-ca-prescription_dui =
    Ein ärztlich verschriebenes Schmerzmittel macht Sie benommen. Kann das Fahren damit als Fahrt unter Drogeneinfluss gelten?
    + Ja, genau wie bei einer illegalen Droge
    - Nein, wenn ich die verordnete Dosis einhalte
    - Nein, wenn ich Rezept oder Etikett dabeihabe
    = Das Gesetz fragt nur, ob ein Mittel Sie beeinträchtigt. Das gilt auch für rezeptfreie Erkältungs- und Allergiemittel.
question-us-ca-mix_drugs =
    Sie haben eine Allergietablette genommen, die müde machen kann, und bekommen vor der Heimfahrt ein Glas Wein angeboten. Was sollten Sie wissen?
    + Beide können sich gegenseitig verstärken
    - Ein Glas ist zu wenig, um etwas auszumachen
    - Essen oder Kaffee verhindert die Wechselwirkung
    = Zusammen können sie Sie stark beeinträchtigen, auch weit unter dem Alkoholgrenzwert.
question-us-ca-under_21_carry =
    Sie sind 19. Ein gleichaltriger Freund bittet Sie, einen ungeöffneten Kasten Bier zu einer Party zu fahren. Dürfen Sie das?
    + Nein, auch wenn er ungeöffnet ist
    - Ja, im Koffer- oder Laderaum
    - Ja, da keiner von uns trinkt
    = Unter 21 dürfen Sie Alkohol nur in engen Ausnahmen befördern, etwa mit einem Elternteil oder beruflich. Das Auto kann beschlagnahmt werden.
question-us-ca-designated_driver =
    Ihre Gruppe braucht für den Heimweg von einer Party einen Fahrer. Wer sollte das sein?
    + Jemand, der gar nichts trinkt
    - Wer am Ende am wenigsten getrunken hat
    - Wer am schwersten ist oder am meisten verträgt
    = Auch wer am wenigsten hatte, kann beeinträchtigt sein. Ist niemand nüchtern, rufen Sie einen Fahrdienst.
question-us-ca-drowsy_hours =
    Sie planen eine lange Fahrt. Zu welcher Zeit ist Sekundenschlaf am wahrscheinlichsten?
    + Zwischen Mitternacht und 6 Uhr
    - Zwischen 9 und 12 Uhr
    - Zwischen 18 und 21 Uhr
    = Dann ist Ihre innere Uhr am Tiefpunkt, so leer die Straßen auch sind. Ein kleineres Tief folgt am Nachmittag.
question-us-ca-upset =
    Sie hatten gerade einen heftigen Streit und wollen losfahren. Was ist am besten?
    + Warten, bis ich mich beruhigt habe
    - Eine Runde fahren, um den Kopf freizubekommen
    - Fahren und per Freisprechanlage mit einem Freund reden
    = Starke Gefühle verengen die Aufmerksamkeit und lassen Sie unbemerkt Risiken eingehen.
question-us-ca-road_rage =
    Ein wütender Fahrer zieht neben Sie, schreit und gestikuliert. Was tun Sie?
    + Blickkontakt meiden und ihn ziehen lassen
    - Anhalten und es ruhig erklären
    - Beschleunigen, bis ich ihn abgehängt habe
    = Jede Reaktion kann die Wut anheizen. Abstand ist Ihr bester Schutz.
question-us-ca-followed =
    Ein Fahrer, den Sie verärgert haben, folgt Ihnen schon um mehrere Ecken. Wohin fahren Sie?
    + Zu einer Polizeiwache oder an einen belebten Ort
    - Nach Hause oder zu Freunden
    - In eine ruhige Seitenstraße, um ihn vorbeizulassen
    = Zeugen schrecken ab, und er soll nicht erfahren, wo Sie wohnen. Lassen Sie die Türen verriegelt und rufen Sie 911 an.
question-us-ca-lenses =
    Laut Führerschein brauchen Sie eine Sehhilfe, und Ihre Brille ist zerbrochen. Dürfen Sie ohne sie zum Optiker fahren?
    + Nein, die Auflage gilt für jede Fahrt
    - Ja, auf dem kürzesten Weg
    - Ja, bei Tag oder auf gut beleuchteten, bekannten Straßen
    = Ohne Sehhilfe fahren Sie gegen die Auflagen Ihres Führerscheins. Lassen Sie sich bringen und halten Sie eine Ersatzbrille bereit.
question-us-ca-tinted_night =
    Was spricht dagegen, gegen blendende Scheinwerfer eine leicht getönte Sonnenbrille zu tragen?
    + Sie verbirgt auch unbeleuchtete Menschen und Hindernisse
    - Nichts, wenn sie polarisiert ist
    - Sie lässt andere Autos näher erscheinen, als sie sind
    = Nachts brauchen Ihre Augen jedes bisschen Licht.
question-us-ca-lapse_report =
    Ein Arzt stellt bei Ihnen eine Erkrankung fest, die zu Bewusstlosigkeit führt. Was bedeutet das für Ihren Führerschein?
    + Es wird gemeldet, und das DMV kann meine Eignung prüfen
    - Nichts, denn Medizinisches ist Privatsache
    - Er wird sofort und auf Lebenszeit entzogen
    = Ärzte müssen Bewusstseinsstörungen melden. Viele fahren wieder, sobald die Erkrankung unter Kontrolle ist.
question-us-ca-senior_renewal =
    Ab welchem Alter verlangt Kalifornien, den Führerschein persönlich und mit Sehtest zu verlängern?
    + 70
    - 60
    - 80
    = Die Sehkraft lässt oft unmerklich nach. Ein Höchstalter für den Führerschein gibt es nicht.
question-us-ca-senior_night =
    Mit 75 merken Sie, dass Blendung und Dunkelheit Ihnen mehr zusetzen als früher. Was ist vernünftig?
    + Fahrten auf den Tag legen
    - Auch im Verkehr das Fernlicht anlassen
    - Dicht am Vordermann bleiben und mich an ihm orientieren
    = Leichtere Zeiten und Strecken halten viele Ältere jahrelang sicher mobil. Gehen Sie auch zum Augenarzt, denn Ursachen wie grauer Star sind behandelbar.
question-us-ca-senior_signs =
    Was ist ein Warnzeichen dafür, dass ein älterer Angehöriger nicht mehr sicher fährt?
    + Er verfährt sich auf vertrauten Strecken
    - Er meidet Berufsverkehr oder Regen
    - Er braucht eine Lesebrille
    = Verwirrung, neue Beulen und häufige Beinahe-Unfälle deuten auf echten Abbau. Schwierige Bedingungen zu meiden ist vernünftig.
question-us-ca-report_relative =
    Ihr Vater hat Demenz und will das Fahren nicht aufgeben. Was können Sie tun?
    + Das DMV um eine Überprüfung bitten
    - Nichts, bis er einen Unfall oder Strafzettel hat
    - Seinen Führerschein selbst kündigen
    = Angehörige, Ärzte und Polizisten können einen Fahrer melden. Das DMV entscheidet dann nach Sachlage.
question-us-ca-restriction_basis =
    Aus welchem Grund kann das DMV jemandem Nacht- oder Freeway-Fahrten untersagen?
    + Wegen einer Einschränkung, die sein Fahren betrifft
    - Weil er 80 geworden ist
    - Weil er ein altes oder kleines Auto fährt
    = Auflagen richten sich nach den Fähigkeiten, damit man weiter fahren kann, wo man sicher ist. Das Alter allein ist nie der Grund.
question-us-ca-stiff_neck =
    Wegen einer Verletzung können Sie einige Tage den Kopf nicht drehen. Was heißt das fürs Fahren?
    + Ich kann den toten Winkel nicht prüfen und lasse mich fahren
    - Nichts, denn die Spiegel zeigen alles
    - Ich blinke länger und wechsle dann langsam die Spur
    = Der Blick zur Seite und nach hinten gehört zum Fahren. Prüfen Sie vor jeder Fahrt, ob Sie fit sind.
question-us-ca-peer_pressure =
    Ihre Mitfahrer drängen Sie zu zeigen, was das Auto kann. Wer trägt die Verantwortung?
    + Ich, denn ich fahre
    - Sie, wenn sie älter sind als ich
    - Der Halter, nicht ich
    = Strafzettel, Sperre und Verletzte gehen auf Ihr Konto. Das Unfallrisiko junger Fahrer steigt mit jedem jungen Mitfahrer.
question-us-ca-smoking_minor =
    Dürfen Sie im Auto rauchen, während Ihr 16-jähriger Neffe mitfährt?
    + Nein, nicht mit Personen unter 18
    - Ja, bei offenem Fenster oder Schiebedach
    - Ja, wenn er einverstanden ist
    = Rauch reichert sich im Auto schnell an. Das Verbot gilt im Fahren wie im Stehen.
question-us-ca-siren =
    Sie sind auf einer Kreuzung, als von hinten ein Rettungswagen mit Rotlicht und Sirene kommt. Was tun Sie?
    + Die Kreuzung räumen, dann { $kerbside } anhalten
    - Stehen bleiben und ihn um mich herumfahren lassen
    - Nach { $kerbside } ziehen und langsam weiterfahren
    = Halten Sie nie auf der Kreuzung. Bleiben Sie am Rand stehen, bis das Fahrzeug vorbei ist.
question-us-ca-report_dmv =
    Bei einem Unfall mit Ihrer Beteiligung wird jemand leicht verletzt. Wie lange haben Sie Zeit, das dem DMV zu melden?
    + 10 Tage
    - 30 Tage
    - 3 Tage
    = Jede Verletzung ist zu melden, egal wer schuld war. Sonst kann Ihr Führerschein gesperrt werden.
question-us-ca-parked_car =
    Sie beschädigen ein geparktes Auto und finden den Halter nicht. Was müssen Sie tun?
    + Name und Anschrift hinterlassen und die Polizei informieren
    - Etwa zehn Minuten warten und dann wegfahren
    - Fotos machen und noch am selben Tag meine Versicherung informieren
    = Wer wegfährt, ohne beides zu tun, begeht Unfallflucht.
question-us-ca-report_threshold =
    Bei einem Unfall wird niemand verletzt. Welchen Betrag muss der Sachschaden eines Beteiligten übersteigen, damit Sie ihn dem DMV melden müssen?
    + 1000 Dollar
    - 500 Dollar
    - 2500 Dollar
    = So viel kann schon ein verbeulter Stoßfänger kosten. Die Pflicht gilt auch auf Privatgelände wie Parkplätzen.
question-us-ca-police_not_enough =
    Die Polizei hat Ihren Unfall mit Verletzten aufgenommen, den der andere verursacht hat. Müssen Sie ihn trotzdem dem DMV melden?
    + Ja, das muss jeder Fahrer
    - Nein, das übernimmt die Polizei
    - Nein, das muss nur der Verursacher
    = Das DMV braucht sein eigenes Formular, das SR 1, um die Versicherung aller zu prüfen. Ihr Vertreter oder Anwalt kann es einreichen.
question-us-ca-report_police =
    Bei einem Zusammenstoß mit Ihnen wurde ein Radfahrer verletzt, und es kam keine Polizei. Bis wann müssen Sie Polizei oder CHP schriftlich berichten?
    + Binnen 24 Stunden
    - Binnen 48 Stunden
    - Binnen 72 Stunden
    = Jeder Unfall mit Verletzten oder Toten ist der Polizei zu melden, zusätzlich zur Meldung ans DMV.
question-us-ca-exchange =
    Was müssen Sie dem anderen Fahrer nach einem Blechschaden zeigen oder geben?
    + Führerschein, Zulassung, Versicherung und Anschrift
    - Nur Telefonnummer oder E-Mail-Adresse
    - Eine unterschriebene Erklärung, wer schuld war und warum
    = Beide brauchen diese Angaben für Ansprüche und Meldungen. Die Schuld wird später geklärt.
question-us-ca-clear_lanes =
    Sie haben auf dem Freeway einen leichten Unfall. Niemand ist verletzt, beide Autos fahren noch. Was tun Sie?
    + Die Spuren räumen, wenn es gefahrlos geht
    - Die Autos für Polizei oder Versicherung stehen lassen
    - Aussteigen und erst fotografieren
    = Stehende Autos im Verkehr provozieren einen zweiten, schlimmeren Unfall. Das Wegfahren ändert nichts an der Schuldfrage.
question-us-ca-not_my_fault_stop =
    Ein anderes Auto streift Ihres. Sie sind eindeutig nicht schuld und haben es eilig. Dürfen Sie weiterfahren?
    + Nein, alle Beteiligten müssen halten
    - Ja, wenn ich keine Ansprüche stellen will
    - Ja, wenn ich das Kennzeichen notiere oder fotografiere
    = Die Pflicht, zu halten und sich auszuweisen, hängt nicht von der Schuld ab. Wegfahren kann Unfallflucht sein.
question-us-ca-other_flees =
    Der Fahrer, der Ihr Auto gerammt hat, rast davon. Was tun Sie?
    + Der Polizei das Kennzeichen melden
    - Folgen, bis er hält oder parkt
    - Heimfahren, da niemand mehr zum Reden da ist
    = Eine Verfolgung riskiert einen weiteren Unfall oder Streit und führt Sie von den Zeugen weg.
question-us-ca-injured_move =
    Ein verletzter Fahrer ist bei Bewusstsein und klagt über Nackenschmerzen. Das Auto steht abseits der Fahrbahn und brennt nicht. Was tun Sie?
    + 911 anrufen und ihn ruhig sitzen lassen
    - Ihm heraushelfen und ihn flach hinlegen
    - Ihn selbst in ein Krankenhaus oder eine Praxis fahren
    = Bewegen kann eine Wirbelverletzung verschlimmern. Tun Sie es nur bei größerer Gefahr, etwa Feuer.
question-us-ca-bleeding =
    Nach einem Unfall blutet der Arm eines Mitfahrers stark. Hilfe ist unterwegs. Was tun Sie?
    + Fest auf die Wunde drücken und nicht nachlassen
    - Die Wunde gründlich mit Wasser spülen
    - Sie locker abdecken und oft unter dem Tuch nachsehen
    = Gleichmäßiger Druck bremst den Blutverlust und lässt das Blut gerinnen. Legen Sie weiteren Stoff auf, wenn es durchblutet.
question-us-ca-call_location =
    Sie melden unter 911 einen Unfall auf dem Freeway. Was braucht die Leitstelle zuerst?
    + Freeway, Fahrtrichtung und nächste Ausfahrt
    - Kennzeichen oder Modelle der Autos
    - Eine Schilderung, wer ihn verursacht hat und wie es geschah
    = Ist der Ort bekannt, kann Hilfe losfahren, auch wenn das Gespräch abbricht. Bleiben Sie für Rückfragen dran.
question-us-ca-hit_dog =
    Sie haben einen Hund angefahren, der verletzt am Straßenrand liegt. Der Besitzer ist nicht zu sehen. Was tun Sie?
    + Anhalten und Polizei oder Tierschutz rufen
    - Ihn ins Auto heben und einen Tierarzt suchen
    - Weiterfahren, denn es zählen nur Menschen oder Autos
    = Sie dürfen ihn nicht einfach liegen lassen. Bewegen Sie ihn nicht, denn ein Tier mit Schmerzen kann beißen.
question-us-ca-rubbernecking =
    Sie passieren einen Unfall, an dem Polizei und Sanitäter schon arbeiten. Was tun Sie?
    + Langsam vorbeifahren, mit Blick nach vorn
    - Anhalten und Hilfe anbieten
    - Im Schritttempo schauen, wie schlimm es ist
    = Schaulustige verursachen Staus und neue Unfälle und behindern die Retter.
question-us-ca-follow_fire_engine =
    Ein Löschfahrzeug hat Sie mit Sirene überholt. Wie viel Abstand müssen Sie dahinter halten?
    + 300 Fuß
    - 100 Fuß
    - 200 Fuß
    = Es kann plötzlich halten, und andere scheren gleich dahinter wieder ein. Weitere Einsatzwagen können folgen.
question-us-ca-fire_hose =
    Quer über Ihre Straße liegt ein ungeschützter Feuerwehrschlauch. Was tun Sie?
    + Anders fahren, außer die Feuerwehr winkt mich hinüber
    - Langsam und gerade darüberfahren
    - Darüberfahren, wenn er flach oder leer aussieht
    = Über einen Schlauch zu fahren ist verboten. Er kann platzen, oder den Trupps im Gebäude bleibt das Wasser weg.
question-us-ca-siren_unseen =
    Sie nähern sich diesem Licht und hören eine Sirene, können sie aber nicht orten. Was tun Sie?
    + Langsam heranfahren und in alle Richtungen schauen
    - Beschleunigen, um vorher durchzukommen
    - Normal weiterfahren, denn bei Rot muss der Einsatzwagen halten
    = Einsatzfahrzeuge dürfen bei Rot queren. Stellen Sie das Radio leise und seien Sie bereit, vor der Kreuzung zu halten.
question-us-ca-brake_failure =
    Sie treten auf die Bremse, und das Pedal fällt bis zum Boden durch. Was versuchen Sie?
    + Pumpen, herunterschalten und die Feststellbremse nutzen
    - Den Motor abstellen und den Schlüssel abziehen
    - Auf P oder R schalten und das Lenkrad festhalten
    = Pumpen kann Druck aufbauen, und ein kleiner Gang bremst. Ohne Schlüssel kann das Lenkschloss einrasten.
question-us-ca-stuck_throttle =
    Ihr Gaspedal klemmt, und das Auto wird immer schneller. Was tun Sie?
    + Auf N schalten, bremsen und an den Rand fahren
    - Hinuntergreifen und das Pedal hochziehen
    - Das Gaspedal pumpen, bis es sich wieder löst
    = N trennt den Antrieb, Servolenkung und Bremskraftverstärker bleiben. Stellen Sie den Motor erst im Stand ab.
question-us-ca-engine_dies =
    Während der Fahrt geht der Motor aus. Was passiert mit Lenkung und Bremsen?
    + Sie wirken, brauchen aber oft viel mehr Kraft
    - Beide fallen aus
    - Die Lenkung blockiert, die Bremsen bleiben unverändert
    = Es fehlt nur die Servounterstützung. Nutzen Sie den Schwung, um den Straßenrand zu erreichen.
question-us-ca-off_pavement =
    Bei hohem Tempo geraten Ihre rechten Räder neben den Asphalt. Was tun Sie?
    + Geradeaus halten, langsamer werden, dann sanft zurücklenken
    - Scharf zurücklenken, bevor ich Tempo verliere
    - So stark wie möglich bremsen und festhalten
    = Ein Ruck am Lenkrad kann das Auto in den Gegenverkehr schleudern oder umwerfen.
question-us-ca-hood_up =
    Die Motorhaube fliegt auf und verdeckt die Windschutzscheibe. Was tun Sie?
    + Durch den Spalt darunter schauen und sanft bremsen
    - Sofort eine Vollbremsung machen
    - Nach rechts lenken, bis ich den Seitenstreifen spüre
    = Unter der Haube bleibt meist ein Spalt, auch das Seitenfenster hilft. Fahren Sie an den Rand, ohne so stark zu bremsen, dass jemand auffährt.
question-us-ca-headlights_fail =
    Auf dunkler Straße fallen beide Scheinwerfer aus. Was tun Sie?
    + Das Warnblinklicht einschalten und die Fahrbahn verlassen
    - Einem Auto oder Lkw dicht bis nach Hause folgen
    - Auf der Spur halten und die Sicherungen prüfen
    = Das Warnblinklicht macht Sie sichtbar und gibt etwas Licht. Probieren Sie auch das Fernlicht, es geht vielleicht noch.
question-us-ca-engine_fire =
    Unter der Haube dringen Rauch und Flammen hervor. Sie haben gehalten und den Motor abgestellt. Was nun?
    + Alle weit wegbringen
    - Die Haube öffnen, um den Herd zu finden
    - Das Gepäck ausladen und dann einen Abschleppwagen rufen
    = Eine offene Haube gibt dem Feuer Luft, und ein Auto kann in Minuten in Vollbrand stehen.
question-us-ca-radiator_cap =
    Sie haben angehalten, weil Dampf aus dem Motor quillt. Wann dürfen Sie den Kühlerdeckel öffnen?
    + Erst wenn der Motor abgekühlt ist
    - Sofort, mit Lappen oder Handschuh
    - Sobald der Motor abgestellt ist
    = Das Kühlmittel ist über den Siedepunkt erhitzt und steht unter Druck. Es würde herausspritzen und Sie verbrühen.
question-us-ca-breakdown_exit =
    Sie stehen mit einer Panne auf dem rechten Seitenstreifen eines Freeways und müssen aussteigen. Wie?
    + Durch eine Tür auf der rechten Seite
    - Durch meine eigene Tür, in einer Lücke
    - Durch meine eigene Tür, zur Warnung langsam geöffnet
    = Der Verkehr rauscht wenige Fuß an der Fahrertür vorbei. Bleiben Sie den Spuren fern und stehen Sie nie zwischen zwei Fahrzeugen.
question-us-ca-stalled_in_lane =
    Ihr Auto bleibt auf einer mittleren Spur eines schnellen, vollen Freeways liegen und lässt sich nicht bewegen. Was ist am sichersten?
    + Angeschnallt bleiben, Warnblinklicht an und 911 anrufen
    - Über die Spuren zum Seiten- oder Mittelstreifen rennen
    - Hinter dem Auto stehen und den Verkehr vorbeiwinken
    = Zu Fuß sind Sie im schnellen Verkehr völlig schutzlos. Das Auto schirmt Sie wenigstens ab, bis Hilfe kommt.
question-us-ca-breakdown_place =
    Ihr Auto verliert kurz hinter einer Kuppe an Kraft, und es gibt keinen Seitenstreifen. Wo versuchen Sie zu halten?
    + Weiter vorn, wo man mich von Weitem sieht
    - Gleich dort, bevor der Motor Schaden nimmt
    - Hinter der nächsten Kurve, wo langsamer gefahren wird
    = Wer über eine Kuppe oder aus einer Kurve kommt, hätte keine Zeit auszuweichen.
question-us-ca-flat_on_bridge =
    Auf einer Brücke ohne Seitenstreifen haben Sie einen Platten. Das Auto lässt sich noch lenken. Was tun Sie?
    + Langsam bis zu einer sicheren Stelle weiterfahren
    - Sofort halten, um die Felge zu schonen
    - Halten und mit Warnblinklicht schnell das Rad wechseln
    = Eine Felge lässt sich ersetzen. Ein Halt auf der Fahrspur gefährdet Ihr Leben.
question-us-ca-service_patrol =
    Im Berufsverkehr geht Ihnen auf einem Stadt-Freeway das Benzin aus. Was bietet die Freeway Service Patrol?
    + Kostenlos etwas Benzin oder das Abschleppen vom Freeway
    - Kostenloses Abschleppen nach Hause oder zur Werkstatt
    - Hilfe nur für Mitglieder eines Autoclubs
    = Sie soll Pannenfahrzeuge schnell von der Strecke holen. Sie erreichen sie unter 511.
question-us-ca-run_from_tracks =
    Sie haben Ihr liegen gebliebenes Auto auf den Gleisen verlassen, und ein Zug kommt. Wohin laufen Sie?
    + Schräg von den Gleisen weg, dem Zug entgegen
    - Schräg von den Gleisen weg, in Fahrtrichtung des Zuges
    - Winkend die Gleise entlang
    = Die Trümmer fliegen in Fahrtrichtung des Zuges. Bringen Sie sich auf die andere Seite des Aufpralls.
question-us-ca-stuck_no_train =
    Ihr Auto steckt auf einem Bahnübergang fest. Kein Zug ist zu sehen, alle sind ausgestiegen. Wen rufen Sie zuerst an?
    + Die Bahn, unter der Nummer auf dem blauen Schild
    - Einen Abschleppdienst oder meinen Autoclub
    - Die Hotline meiner Versicherung
    = Die Bahn kann Züge stoppen, die dafür eine Meile brauchen können. Nennen Sie die Nummer des Übergangs und rufen Sie dann 911 an.
question-us-ca-power_line =
    Nach einem Unfall liegt eine Stromleitung auf Ihrem Auto. Es brennt nicht. Was tun Sie?
    + Im Auto bleiben und 911 anrufen
    - Langsam aussteigen und weggehen
    - Sie mit etwas aus Holz oder Kunststoff wegschieben
    = Auto und Boden zugleich zu berühren kann tödlich sein. Warnen Sie andere, bis der Versorger den Strom abgeschaltet hat.
question-us-ca-earthquake =
    Während der Fahrt beginnt ein starkes Erdbeben. Was tun Sie?
    + Auf freier Fläche halten und im Auto bleiben
    - Unter einer Überführung oder Brücke Schutz suchen
    - Halten und in ein Gebäude laufen
    = Meiden Sie Brücken, Leitungen und alles, was herabstürzen kann. Achten Sie danach auf Straßenschäden.
question-us-ca-sinking_car =
    Ihr Auto ist in einen Kanal gestürzt und schwimmt noch. Was tun Sie zuerst?
    + Abschnallen, Fenster öffnen und hinausklettern
    - 911 anrufen und auf Rettung warten
    - Warten, bis das Auto vollläuft, dann eine Tür öffnen
    = Ihnen bleibt etwa eine Minute, und elektrische Fensterheber gehen meist noch. Schieben Sie Kinder zuerst hinaus und rufen Sie danach an.
question-us-ca-head_on =
    Auf zweispuriger Straße gerät ein entgegenkommendes Auto auf Ihre Spur. Was tun Sie?
    + Bremsen, hupen und nach rechts lenken
    - Nach links auf seine frei gewordene Spur ausweichen
    - Die Linie halten und aufblenden
    = Wer aufschreckt, reißt das Auto auf die eigene Spur zurück. Fast alles rechts ist besser als ein Frontalzusammenstoß.
question-us-ca-lost_load =
    Von Ihrem Pick-up fällt ein Stuhl auf eine Freeway-Spur. Was tun Sie?
    + An sicherer Stelle halten und 911 anrufen
    - Ihn in einer Lücke schnell holen
    - Weiterfahren, denn Straßendienst oder Polizei finden ihn
    = Sie sind verantwortlich, doch den Freeway zu betreten kann tödlich sein. Die CHP kann den Verkehr zum Bergen anhalten.
question-us-ca-flares_fuel =
    An einer nächtlichen Unfallstelle riecht es nach Benzin. Wie warnen Sie den Verkehr?
    + Mit Warndreiecken
    - Mit Fackeln dicht um die Unfallwagen
    - Indem ich mich winkend auf die Spur stelle
    = Jede Flamme kann die Dämpfe entzünden. Lassen Sie die Motoren abstellen, und niemand darf rauchen.
question-us-ca-pulled_over =
    Ein Streifenwagen fordert Sie auf dem Freeway zum Halten auf. Was tun Sie?
    + Blinken und { $kerbside } auf dem Seitenstreifen halten
    - Blinken und auf dem Mittelstreifen halten, wenn er näher ist
    - Bremsen und auf meiner Spur halten
    = Der Blinker zeigt, dass Sie verstanden haben. Der Mittelstreifen ist für beide gefährlich, auch von der Fahrgemeinschaftsspur aus.
question-us-ca-consent =
    Sie werden wegen Trunkenheit am Steuer festgenommen und verweigern Atem- und Bluttest. Was folgt?
    + Ich verliere den Führerschein für mindestens ein Jahr
    - Nichts, ohne Messwert oder Geständnis
    - Eine Geldstrafe, aber mein Führerschein bleibt davon unberührt
    = Wer in Kalifornien fährt, hat dem Test bereits zugestimmt. Wegen der Fahrt selbst können Sie außerdem verurteilt werden.
question-us-ca-stop_conduct =
    Sie wurden angehalten, und der Polizist kommt auf Sie zu. Was tun Sie?
    + Sitzen bleiben, die Hände sichtbar
    - Aussteigen und ihm entgegengehen
    - In Handschuhfach oder Tasche nach Papieren suchen
    = Er kann nicht wissen, wonach Sie greifen. Öffnen Sie das Fenster und sagen Sie, wo die Papiere sind, bevor Sie sie holen.
question-us-ca-stop_documents =
    Welche Dokumente müssen Sie bei einer Verkehrskontrolle zeigen?
    + Führerschein, Zulassung und Versicherungsnachweis
    - Führerschein, Eigentumsurkunde und Abgasbescheinigung
    - Führerschein und Sozialversicherungskarte oder Pass
    = Die Papiere belegen, dass Sie fahren dürfen, das Auto zugelassen ist und Schäden bezahlt würden.
question-us-ca-search_consent =
    Bei einer Kontrolle bittet ein Polizist um Erlaubnis, Ihr Auto zu durchsuchen. Welche Rechte haben Sie?
    + Ich darf ablehnen, mich aber keiner Durchsuchung widersetzen
    - Ich muss zustimmen oder verliere den Führerschein
    - Ich darf ablehnen und wegfahren
    = Eine Bitte dürfen Sie ablehnen. Durchsucht er trotzdem, widersprechen Sie und fechten Sie es später an.
question-us-ca-record_stop =
    Darf Ihr Mitfahrer eine Verkehrskontrolle filmen?
    + Ja, wenn es die Kontrolle nicht behindert
    - Nein, nicht ohne Zustimmung des Polizisten
    - Nein, das darf nur der Fahrer
    = Polizisten in der Öffentlichkeit aufzunehmen ist geschützt. Greifen Sie nicht plötzlich zum Handy, das kann missverstanden werden.
question-us-ca-step_out =
    Bei einer rechtmäßigen Kontrolle fordert ein Polizist Sie zum Aussteigen auf. Müssen Sie das?
    + Ja, und Mitfahrer auch, wenn er es verlangt
    - Nein, nicht ohne richterlichen Beschluss
    - Nein, nicht wegen eines bloßen Strafzettels oder einer Verwarnung
    = Polizisten dürfen das zu ihrer Sicherheit anordnen. Fühlen Sie sich falsch behandelt, können Sie sich danach beschweren.
question-us-ca-sign_ticket =
    Sie sind mit einem Strafzettel nicht einverstanden. Was bedeutet Ihre Unterschrift darauf?
    + Nur, dass ich zusage, vor Gericht zu erscheinen
    - Dass ich den Verstoß zugebe
    - Dass ich auf Verhandlung oder Berufung verzichte
    = Gestritten wird vor Gericht. Wer die Unterschrift verweigert, kann festgenommen werden.
question-us-ca-ignore_ticket =
    Sie zahlen einen Strafzettel für einen Fahrverstoß nicht und gehen auch nicht fristgerecht zum Gericht. Was passiert?
    + Ich kann wegen Nichterscheinens belangt werden
    - Er verfällt nach einem Jahr
    - Nichts, solange ich nicht erneut angehalten oder belangt werde
    = Die schriftliche Zusage zu brechen ist ein eigener Verstoß. Können Sie nicht zahlen, bitten Sie das Gericht um Raten oder Ermäßigung.
question-us-ca-evading =
    Ein Streifenwagen folgt Ihnen mit Rotlicht und Sirene, und Sie geben Gas, um dem Strafzettel zu entgehen. Was ist das?
    + Eine Straftat, auf die Haft stehen kann
    - Ein zweiter Verkehrsverstoß
    - Nur dann eine Straftat, wenn jemand verletzt wird
    = Auf Flucht steht bis zu ein Jahr Haft, bei Rücksichtslosigkeit oder Verletzten auch mehr.
question-us-ca-permit_age =
    Ab welchem Alter können Sie mit Theorieunterricht normalerweise einen Lernführerschein bekommen?
    + 15 Jahre und 6 Monate
    - 14 Jahre und 6 Monate
    - 16 Jahre und 6 Monate
    = So bleibt Zeit zum Üben, bevor mit 16 der Führerschein auf Probe möglich wird.
question-us-ca-permit_supervisor =
    Sie sind 16 und haben einen vom Fahrlehrer bestätigten Lernführerschein. Wer mit kalifornischem Führerschein darf Sie beim Üben begleiten?
    + Ein 26-jähriger Nachbar
    - Eine 21-jährige Schwester
    - Ein 24-jähriger Cousin
    = Außer Eltern, Vormund, Ehepartner oder Fahrlehrer muss die Person mindestens 25 sein und so sitzen, dass sie eingreifen kann.
question-us-ca-permit_adult =
    Sie sind 30 und haben einen Lernführerschein. Dürfen Sie allein zur Fahrprüfung fahren?
    + Nein, ein Erwachsener mit Führerschein muss mitfahren
    - Ja, mit Terminnachweis
    - Ja, denn nur Minderjährige brauchen eine Begleitperson
    = Ein Lernführerschein erlaubt nie das Alleinfahren. Bei Erwachsenen muss die Begleitung mindestens 18 sein und einen kalifornischen Führerschein haben.
question-us-ca-permit_months =
    Wie lange muss man unter 18 den Lernführerschein besitzen, bevor man den Führerschein bekommt?
    + 6 Monate
    - 3 Monate
    - 12 Monate
    = So verteilt sich das Üben auf vielerlei Verkehr und Wetter.
question-us-ca-practice_hours =
    Wie viel begleitete Übung braucht man unter 18 zusätzlich zu den Fahrstunden?
    + 50 Stunden, davon 10 nachts
    - 30 Stunden, davon 5 nachts
    - 20 Stunden, tags oder nachts
    = Eltern oder Vormund bestätigen die Stunden. Nachtfahrten gehören dazu, weil Anfänger dann am stärksten gefährdet sind.
question-us-ca-curfew =
    Sie sind 16 und haben gerade den Führerschein. Zu welcher Zeit dürfen Sie ohne Ausnahmegrund nicht unbegleitet fahren?
    + Von 23 bis 5 Uhr
    - Von 22 bis 6 Uhr
    - Von 0 bis 4 Uhr
    = Die Beschränkung gilt in den ersten 12 Monaten, in denen Nachtunfälle am wahrscheinlichsten sind.
question-us-ca-teen_passengers =
    Sie sind 16 und haben seit drei Monaten den Führerschein. Dürfen Sie einen 17-jährigen Freund ins Kino fahren?
    + Nur wenn ein Elternteil oder jemand ab 25 mit Führerschein mitfährt
    - Ja, mit einem Schreiben von Eltern oder Vormund
    - Ja, bei Tageslicht
    = In den ersten 12 Monaten dürfen Sie ohne solche Begleitung niemanden unter 20 mitnehmen.
question-us-ca-curfew_work =
    Sie haben einen neuen Führerschein auf Probe. Ihre Schicht endet um Mitternacht, und anders kommen Sie nicht heim. Dürfen Sie fahren?
    + Ja, wenn ich ein unterschriebenes Schreiben des Arbeitgebers mitführe
    - Nein, die Nachtregel kennt keine Ausnahmen
    - Ja, wenn ich Dienstkleidung oder Ausweis trage
    = Ausnahmen gibt es für Arbeit, Schule, Gesundheit und Familie. Jede braucht eine unterschriebene Erklärung mit Enddatum.
question-us-ca-teen_points =
    Mit 17 sammeln Sie binnen 12 Monaten zwei Punkte. Was tut das DMV?
    + Es lässt mich 30 Tage nur in Begleitung fahren
    - Nichts, bis es vier sind
    - Es entzieht mir den Führerschein bis zum 18. Geburtstag
    = Für Minderjährige gelten engere Grenzen. Ein dritter Punkt bringt sechs Monate Sperre und ein Jahr Bewährung.
question-us-ca-turning_18 =
    Ihr Führerschein auf Probe ist wegen Punkten gesperrt, und nächste Woche werden Sie 18. Was wird aus der Sperre?
    + Sie läuft bis zum Ende
    - Sie endet, und mein Register beginnt neu
    - Sie gilt nicht für einen regulären Führerschein
    = Der Geburtstag beendet den Probestatus, aber keine wegen Verstößen verhängte Auflage, Sperre oder Bewährung.
question-us-ca-parent_liability =
    Was übernehmen Eltern, wenn sie den Führerscheinantrag eines Minderjährigen unterschreiben?
    + Die finanzielle Haftung für dessen Unfälle
    - Die Punkte für dessen Verstöße oder Unfälle
    - Nichts außer der Bestätigung des Alters
    = Wer unterschreibt, haftet für Schäden mit und kann den Führerschein durch Widerruf einziehen lassen.
question-us-ca-carry_license =
    Sie haben einen gültigen Führerschein, aber er liegt zu Hause. Was verlangt das Gesetz, wenn Sie fahren?
    + Dass ich ihn dabeihabe
    - Nicht mehr, als seine Nummer zu kennen
    - Ein Foto oder eine Kopie, nicht die Karte selbst
    = Sie müssen ihn bei jeder Fahrt mitführen und der Polizei oder nach einem Unfall zeigen.
question-us-ca-class_c =
    Was dürfen Sie mit einem Führerschein der Klasse C fahren?
    + Einen Pick-up mit kleinem Anhänger
    - Ein zweirädriges Motorrad oder Moped
    - Einen Linienbus, wenn er leer ist
    = Er gilt für Pkw, Vans und leichte Lkw. Motorräder und große Fahrzeuge erfordern andere Klassen.
question-us-ca-address_change =
    Sie sind umgezogen. Wie lange haben Sie Zeit, es dem DMV mitzuteilen?
    + 10 Tage
    - 30 Tage
    - 60 Tage
    = Erinnerungen und Bescheide gehen an die gespeicherte Anschrift und gelten auch, wenn Sie sie nie sehen.
question-us-ca-expired_license =
    Ihr Führerschein ist letzte Woche abgelaufen, und Sie haben noch keine Verlängerung beantragt. Dürfen Sie fahren?
    + Nein, er ist nicht mehr gültig
    - Ja, in einer Schonfrist von 30 Tagen
    - Ja, zur Arbeit oder Schule
    = Fürs Fahren gibt es keine Schonfrist. Verlängern Sie vor dem Datum auf der Karte.
question-us-ca-new_resident =
    Sie ziehen mit gültigem Führerschein eines anderen Bundesstaats nach Kalifornien. Wie lange dürfen Sie damit privat weiterfahren?
    + 10 Tage
    - 45 Tage
    - 90 Tage
    = Einwohner brauchen einen kalifornischen Führerschein. Erwachsene Besucher dürfen ihren eigenen nutzen, solange er gilt.
question-us-ca-register_import =
    Sie bringen beim Umzug nach Kalifornien Ihr Auto mit. Wie lange haben Sie Zeit, es anzumelden?
    + 20 Tage
    - 10 Tage
    - 60 Tage
    = Die Frist läuft, sobald Sie Einwohner werden oder eine Stelle antreten. Das Auto muss Kaliforniens Abgasregeln erfüllen.
question-us-ca-sell_notice =
    Sie verkaufen Ihr Auto an einen Nachbarn. Wie lange haben Sie Zeit, das dem DMV zu melden?
    + 5 Tage
    - 10 Tage
    - 30 Tage
    = Die Meldung befreit Sie von der Haftung. Ohne sie können Strafzettel und Maut des Käufers bei Ihnen landen.
question-us-ca-buy_transfer =
    Sie kaufen privat einen Gebrauchtwagen. Wer muss ihn auf Ihren Namen umschreiben lassen?
    + Ich, binnen 10 Tagen
    - Der Verkäufer, binnen 10 Tagen
    - Ich, bei der nächsten Verlängerung
    = Die Meldung des Verkäufers ans DMV überträgt das Eigentum nicht. Dazu braucht es Ihren eigenen Antrag.
question-us-ca-smog_check =
    Laut Verlängerungsbescheid braucht Ihr Auto einen Abgastest. Was, wenn es durchfällt?
    + Keine neue Plakette, bis es besteht
    - Ich bekomme die Plakette gegen einen Aufschlag
    - Ich habe bis zur nächsten Verlängerung Zeit für Reparatur oder Verkauf
    = Der Test hält stark verschmutzende Autos von der Straße fern. Zahlen Sie trotzdem pünktlich, um Zuschläge zu vermeiden.
question-us-ca-insurance_kind =
    Welche Versicherung erfüllt Kaliforniens Pflicht zur finanziellen Absicherung?
    + Haftpflicht, für Schäden, die ich anderen zufüge
    - Vollkasko, für Schäden am eigenen Auto
    - Teilkasko, für Diebstahl, Brand oder Vandalismus am Auto
    = Das Gesetz schützt Ihre Unfallopfer. Das eigene Auto zu versichern ist freiwillig.
question-us-ca-insurance_minimum =
    Welche Summe muss Ihre Versicherung für Verletzung oder Tod einer Person mindestens decken?
    + 30 000 Dollar
    - 15 000 Dollar
    - 100 000 Dollar
    = Die weiteren Mindestsummen sind 60 000 Dollar für mehrere Personen und 15 000 Dollar für Sachen. Was darüber liegt, zahlen Sie selbst.
question-us-ca-uninsured_crash =
    Sie sind unversichert und in einen meldepflichtigen Unfall verwickelt, den ein anderer verursacht hat. Können Sie den Führerschein verlieren?
    + Ja, egal wer schuld war
    - Nein, denn ich habe keinen Schaden verursacht
    - Nein, wenn ich noch in der Woche eine Police abschließe
    = Die Sperre gibt es fürs Fahren ohne Versicherung. Sie dauert mindestens ein Jahr, danach müssen Sie laufend Versicherungsschutz nachweisen.
question-us-ca-proof_phone =
    Ein Polizist verlangt den Versicherungsnachweis, und Sie haben ihn nur in der App Ihres Versicherers. Genügt das?
    + Ja, ein elektronischer Nachweis gilt
    - Nein, er muss auf Papier sein
    - Nein, außer das Auto ist gemietet oder geleast
    = Sie müssen den Nachweis bei jeder Fahrt dabeihaben, er darf aber auf dem Handy sein.
question-us-ca-lend_unlicensed =
    Sie leihen Ihr Auto einem Freund, dessen Führerschein gesperrt ist, und er wird angehalten. Was kann mit dem Auto geschehen?
    + Es kann für 30 Tage beschlagnahmt werden
    - Nichts, denn es gehört ihm nicht
    - Es wird mir auf seine Kosten zurückgebracht
    = Ein Halter darf niemanden ohne Fahrerlaubnis fahren lassen. Lassen Sie sich den Führerschein zeigen, bevor Sie die Schlüssel hergeben.
question-us-ca-traffic_school =
    Ein Gericht erlaubt Ihnen für einen Verstoß mit einem Punkt die Traffic School. Wie oft lässt sich so ein Verstoß vor dem Versicherer verbergen?
    + Einmal in 18 Monaten
    - Einmal in 12 Monaten
    - Einmal in 36 Monaten
    = Der Kurs verdeckt den Eintrag, die Strafe zahlen Sie trotzdem. Ein zweiter Verstoß in dieser Zeit erscheint wie üblich.
question-us-ca-out_of_state_ticket =
    Sie werden in Nevada wegen zu schnellen Fahrens verurteilt. Landet das in Ihrem kalifornischen Register?
    + Ja, andere Bundesstaaten melden Verurteilungen
    - Nein, jeder Staat führt sein eigenes
    - Nein, außer es ging um Alkohol oder Drogen
    = Die Staaten tauschen diese Daten aus, und der Verstoß kann Punkte bringen wie einer daheim.
question-us-ca-dui_record =
    Wie lange bleibt eine Verurteilung wegen Trunkenheit am Steuer im Fahrerregister?
    + 10 Jahre
    - 3 Jahre
    - 7 Jahre
    = Eine weitere Tat in dieser Zeit wird als Wiederholung härter bestraft.
question-us-ca-dui_hearing =
    Nach einer Festnahme wegen Trunkenheit nimmt der Polizist Ihren Führerschein und übergibt eine Sperrverfügung. Wie fechten Sie die Sperre an?
    + Binnen 10 Tagen beim DMV eine Anhörung beantragen
    - Abwarten und es beim Gerichtstermin vorbringen
    - Binnen eines Monats an den Polizeichef schreiben
    = Das Verfahren des DMV ist vom Strafverfahren getrennt und läuft weiter, wenn Sie den Antrag versäumen.
question-us-ca-interlock =
    Nach einer Trunkenheitsfahrt müssen Sie ein Ignition Interlock Device einbauen lassen. Was tut es?
    + Es verhindert den Start, wenn mein Atem Alkohol enthält
    - Es begrenzt mein Tempo oder meine Fahrzeiten
    - Es stellt bei Schlangenlinien mitten im Verkehr den Motor ab
    = Sie pusten vor jeder Fahrt und gelegentlich unterwegs hinein. Jemand anderen pusten zu lassen ist strafbar.
question-us-ca-street_race =
    An der Ampel fordert Sie jemand auf leerer Straße zum Rennen heraus. Was riskieren Sie, selbst wenn nichts passiert?
    + Haft, eine Sperre und die Beschlagnahme des Autos
    - Einen normalen Strafzettel fürs Rasen
    - Nichts, solange wir beide unter dem Tempolimit bleiben
    = Ein Rennen ist an sich eine Straftat, ebenso die Hilfe dabei, etwa durch Absperren der Straße.
question-us-ca-horn_use =
    Wofür dürfen Sie die Hupe benutzen?
    + Um einen Fahrer zu warnen, der auf mich zurücksetzt
    - Um einem Freund zu sagen, dass ich draußen warte
    - Um einen langsamen Fahrer anzutreiben
    = Die Hupe soll Unfälle verhindern. Aus Ärger oder als Türklingel erschreckt sie nur.
question-us-ca-cigarette =
    Was gilt, wenn Sie eine Zigarettenkippe aus dem Auto werfen?
    + Es ist überall verboten, ob sie glimmt oder nicht
    - Es ist nur in der Waldbrandsaison verboten
    - Es ist erlaubt, wenn sie vorher ausgedrückt wurde
    = Eine glimmende Kippe kann einen Flächenbrand auslösen, und eine kalte ist Müll.
question-us-ca-child_alone =
    An einem kühlen Tag lassen Sie ein fünfjähriges Kind mit einem älteren im geparkten Auto. Wie alt muss das ältere mindestens sein?
    + 12 Jahre
    - 10 Jahre
    - 16 Jahre
    = Ein Kind bis sechs braucht eine Aufsicht ab 12 Jahren. In einem heißen Auto darf kein Kind bleiben, egal mit wem.
question-us-ca-drive_test_aids =
    Welche Hilfe dürfen Sie in der praktischen Prüfung nutzen?
    + Die Rückfahrkamera, wenn ich auch selbst schaue
    - Die Einparkautomatik
    - Den Abstandstempomaten, wenn ich unter dem Limit bleibe
    = Geprüft wird Ihr Können, nicht das des Autos. Kameras und Warnleuchten dürfen helfen, ersetzen aber keinen Blick.
question-us-ca-fix_it =
    Sie bekommen wegen eines defekten Bremslichts einen Mängelzettel. Was tun Sie nach der Reparatur?
    + Sie abzeichnen lassen und dem Gericht nachweisen
    - Nichts, denn die Reparatur erledigt ihn
    - Die Rechnung für die nächste Kontrolle im Auto aufbewahren
    = Das Gericht stellt das Verfahren nur ein, wenn ihm der Nachweis fristgerecht vorliegt.
question-us-ca-slow_triangle =
    Auf schneller Landstraße trägt ein Fahrzeug weit vor Ihnen dieses Zeichen am Heck. Was tun Sie?
    + Schon jetzt langsamer werden
    - Das Tempo halten und auf seine Bremslichter warten
    - Aufschließen, denn es muss auf den Seitenstreifen
    = Das Zeichen tragen Fahrzeuge, die meist höchstens 25 mph fahren. Sie schließen also sehr schnell auf.
question-us-ca-tanker_rails =
    Sie folgen einem Schulbus oder Tanklaster auf dieses Schild zu. Womit rechnen Sie?
    + Er hält vor den Gleisen, auch ohne Zug
    - Er beschleunigt, um die Gleise zu räumen
    - Er wird langsamer, hält aber nur bei Blinklicht
    = Besetzte Busse und Gefahrguttransporter müssen an Bahnübergängen halten, schauen und horchen.
question-us-ca-scan_seconds =
    Wie weit voraus sollten Sie die Straße mindestens absuchen?
    + 10 Sekunden Fahrt
    - 3 Sekunden Fahrt
    - 5 Sekunden Fahrt
    = In der Stadt ist das etwa ein Block. So genügt bei Problemen Gaswegnehmen statt eines Ausweichens in letzter Sekunde.
question-us-ca-stale_green =
    Dieses Licht ist schon lange grün, und der Fußgänger-Countdown steht fast auf null. Wie fahren Sie heran?
    + Bereit zu halten, falls es umspringt
    - Schneller, um noch durchzukommen
    - Bremsend, um noch bei Grün zu halten
    = Ein Wechsel ist wahrscheinlich. Schauen Sie in den Spiegel und legen Sie fest, ab welchem Punkt Sie weiterfahren.
question-us-ca-fresh_green =
    Sie stehen ganz vorn, und die Ampel ist gerade grün geworden. Was tun Sie vor dem Anfahren?
    + Nach beiden Seiten schauen
    - Im Spiegel nach dem Hintermann schauen
    - Nichts, denn der Querverkehr hat Rot
    = Rotlichtsünder kommen in den ersten Sekunden Ihres Grüns, und sie treffen das vorderste Auto.
question-us-ca-beside_others =
    Sie merken, dass Sie schon länger schräg hinter dem Auto auf der Nachbarspur fahren. Was tun Sie?
    + Mich zurückfallen lassen oder vorbeiziehen
    - Mit gleichem Tempo dort bleiben
    - An den anderen Rand meiner Spur rücken und dort bleiben
    = Sie sind in seinem toten Winkel, und es versperrt Ihnen den Ausweg.
question-us-ca-escape_route =
    Auf mehrspuriger Straße fährt der Verkehr in dichten Pulks. Wo sind Sie am sichersten?
    + Im freien Raum zwischen zwei Pulks
    - Mitten im Pulk, in dessen Tempo
    - Direkt hinter einem Lkw oder Bus
    = Platz um Sie herum gibt Ihnen Zeit zum Reagieren und Raum zum Ausweichen.
question-us-ca-drunk_ahead =
    Das Auto vor Ihnen fährt Schlangenlinien und bremst ohne Grund. Was tun Sie?
    + Großen Abstand halten und es melden
    - Schnell überholen, um es hinter mir zu haben
    - Hupen oder aufblenden, bis es hält
    = Ein berauschter Fahrer kann beim Überholen ausscheren oder Ihnen später auffahren. Dahinter bestimmen Sie den Abstand.
question-us-ca-lost_driver =
    Ein Auto mit auswärtigem Kennzeichen bremst an jeder Ecke, und der Fahrer schaut sich um. Womit rechnen Sie?
    + Mit plötzlichem Halten oder Abbiegen ohne Blinker
    - Damit, dass es mich vorbeilassen will
    - Mit frühem Blinken, denn der Fahrer ist vorsichtig
    = Wer eine Adresse sucht, handelt, sobald er sie entdeckt. Halten Sie mehr Abstand.
question-us-ca-tractor_left =
    Ein Traktor vor Ihnen wird langsamer und zieht nach rechts. Links liegt eine Feldeinfahrt. Was kann gleich passieren?
    + Er biegt vielleicht in weitem Bogen links ab
    - Er hält und lässt mich vorbei
    - Er biegt rechts ab oder parkt am Rand
    = Landmaschinen holen für Einfahrten aus, und Ladung verdeckt ihre Blinker. Überholen Sie erst, wenn Sie sicher sind.
question-us-ca-left_turn_hidden =
    Sie wollen links abbiegen. Gegenüber wartet Auto A, ein hoher Lieferwagen, ebenfalls als Linksabbieger und verdeckt die Spur neben sich. Was tun Sie?
    + Warten, bis ich diese Spur einsehen kann
    - Mit ihm zugleich abbiegen und ihn als Schutz nutzen
    - Schnell abbiegen, um kürzer in Gefahr zu sein
    = Hinter dem Lieferwagen kann ein Auto oder Motorrad mit vollem Tempo durchfahren.
question-us-ca-oncoming_left_turner =
    Sie fahren geradeaus. Auto A will vor Ihnen abbiegen und rollt langsam an. Was tun Sie?
    + Bremsbereit sein und hupen, wenn es weiterrollt
    - Beschleunigen, um meinen Vorrang zu zeigen
    - Halten und es durchwinken
    = Sie haben Vorrang, doch der Fahrer hat Sie vielleicht übersehen. Der Fuß über der Bremse spart wertvolle Zeit.
question-us-ca-gap_in_queue =
    Sie fahren an einer stehenden Schlange auf der Nachbarspur vorbei und sehen darin auf Höhe einer Einfahrt eine Lücke. Was kann das bedeuten?
    + Ein Auto wird durchgelassen und quert vielleicht meine Spur
    - Die Schlange fährt gleich an
    - Jemand macht mir Platz zum Einscheren
    = Sie und der Abbieger sehen einander erst im letzten Moment. Bremsen Sie vor der Lücke.
question-us-ca-blind_alley =
    Sie verlassen eine Gasse zwischen Häusern, die den Gehweg verdecken. Wie fahren Sie hinaus?
    + Vor dem Gehweg halten, dann vortasten
    - Bis zum Bordstein rollen, wo ich etwas sehe, und dort halten
    - Hupen und weiterfahren
    = Ihre Haube ragt auf den Gehweg, bevor Sie ihn einsehen. Wer sich vortastet, gibt anderen Zeit, das Auto zu sehen.
question-us-ca-pillar =
    Warum sollten Sie vor dem Linksabbiegen beim Schauen den Kopf bewegen?
    + Die A-Säule kann einen Fußgänger verdecken
    - Das zeigt anderen mein Abbiegen an
    - Die Scheibe verzerrt Entfernungen
    = Beim Abbiegen kann die Säule mit einem Gehenden mitwandern und ihn die ganze Zeit verbergen.
question-us-ca-convex_mirror =
    Im rechten Außenspiegel wirkt ein Auto klein. Wovon sollten Sie ausgehen?
    + Es ist näher, als es aussieht
    - Es ist weiter weg, als es aussieht
    - Es ist so weit weg, wie es aussieht
    = Der Spiegel ist gewölbt, um mehr zu zeigen, und verkleinert alles. Schätzen Sie Abstände per Innenspiegel und Schulterblick.
question-us-ca-train_speed =
    An einem unbeschrankten Übergang sehen Sie einen Zug, der langsam und weit entfernt wirkt. Was tun Sie?
    + Warten, denn er ist schneller, als er wirkt
    - Zügig queren, ohne zu schalten oder zu halten
    - Queren, denn er bremst für mich
    = Große Objekte scheinen sich langsam zu bewegen. Ein Güterzug kann eine Meile zum Anhalten brauchen.
question-us-ca-small_animal =
    Ein Eichhörnchen flitzt vor Ihr Auto. Links ist Gegenverkehr, rechts ein Graben. Was tun Sie?
    + Geradeaus bleiben und bremsen, wenn es gefahrlos geht
    - Rechts um es herumlenken
    - Nach links oder rechts ausweichen, entgegen seiner Laufrichtung
    = Wer einem kleinen Tier ausweicht, riskiert einen viel schlimmeren Unfall.
question-us-ca-loose_load_ahead =
    Der Pick-up vor Ihnen ist mit kaum gesicherten Möbeln beladen. Was tun Sie?
    + Die Spur wechseln oder mit großem Abstand folgen
    - Dicht folgen, damit alles über mich hinwegfällt
    - Den üblichen Abstand halten
    = Ein heruntergefallener Gegenstand steht viel schneller als ein bremsendes Auto. Der normale Abstand reicht dafür nicht.
question-us-ca-cars_swerving =
    Weit vor Ihnen verlässt ein Auto nach dem anderen Ihre Spur. Den Grund sehen Sie nicht. Was tun Sie?
    + Vom Gas gehen, bereit zum Wechseln
    - Die freie Spur nutzen, um voranzukommen
    - Nichts ändern, bis ich einen Grund erkennen kann
    = Die Reaktionen anderer verraten Hindernisse oder Pannenfahrzeuge, lange bevor Sie sie sehen.
question-us-ca-pothole =
    Sie sehen ein tiefes Schlagloch zu spät, um sicher auszuweichen. Was begrenzt den Schaden?
    + Davor bremsen und im Loch die Bremse lösen
    - Die ganze Zeit kräftig bremsen
    - Beschleunigen, damit das Rad darüber hinwegspringt
    = Ein frei rollendes Rad mit entlasteter Federung verkraftet den Schlag am besten.
question-us-ca-uneven_lanes =
    In einer Asphaltbaustelle liegt die Nachbarspur zwei Zoll höher als Ihre. Was ist am besten?
    + Wenn möglich auf meiner Spur bleiben
    - So allmählich wie möglich hinüberziehen
    - Über der Kante fahren
    = Ein Reifen, der an der Kante entlangschleift, kann hängen bleiben, dann springen und das Auto zur Seite werfen.
question-us-ca-work_truck =
    In einer Baustelle trägt der Kipper vor Ihnen das Schild DO NOT FOLLOW. Warum?
    + Er kann bremsen und in den gesperrten Bereich abbiegen
    - Es ist in jedem Abstand verboten, hinter ihm zu fahren
    - Er hat keine Bremslichter oder Blinker
    = Wer einfach dem Vordermann folgt, landet zwischen den Arbeitern. Richten Sie sich nach den Kegeln und halten Sie Abstand.
question-us-ca-tunnel =
    An einem sonnigen Tag fahren Sie gleich in einen langen Tunnel. Was tun Sie?
    + Die Sonnenbrille abnehmen und das Abblendlicht einschalten
    - Fernlicht oder Warnblinklicht einschalten
    - Gleich im Tunnel stark bremsen, bis sich die Augen angepasst haben
    = Ihre Augen brauchen Sekunden zur Anpassung, ebenso die Ihres Hintermanns, der Sie sehen muss.
question-us-ca-reversing_lights =
    Auf einem Parkplatz gehen kurz vor Ihnen am Heck eines geparkten Autos weiße Leuchten an. Was tun Sie?
    + Zurückbleiben, denn der Fahrer sieht mich vielleicht nicht
    - Schnell vorbei, bevor es losfährt
    - Dicht dahinter halten, um mir den Platz zu sichern
    = Der Rückwärtsgang ist eingelegt, und die Autos daneben nehmen dem Fahrer die Sicht.
question-us-ca-rideshare =
    In der Innenstadt trägt das Auto vor Ihnen ein Fahrdienst-Schild, und am Bordstein winkt jemand mit dem Handy. Womit rechnen Sie?
    + Mit abruptem Halt und jemandem, der auf die Straße tritt
    - Damit, dass es erst einen erlaubten Platz sucht
    - Damit, dass es lange vor dem Bremsen oder Halten blinkt
    = Fahrer und Fahrgast halten nacheinander Ausschau und nicht nach dem Verkehr. Lassen Sie sich zurückfallen.
question-us-ca-phone_walker =
    Ein Mann geht mit Kopfhörern und Blick aufs Handy auf den Bordstein zu. Was tun Sie?
    + Langsam heranfahren, falls er auf die Straße tritt
    - Das Tempo halten, denn er hört mich
    - Aufblenden und mit gleichem Tempo weiterfahren
    = Er sieht und hört Sie nicht. Es liegt also allein an Ihnen, ihn nicht anzufahren.
question-us-ca-night_flicker =
    Nachts verdunkeln sich die Scheinwerfer eines entgegenkommenden Autos kurz, erst der eine, dann der andere. Woran kann das liegen?
    + Jemand quert zwischen mir und dem Auto
    - Der Fahrer gibt mir ein Zeichen weiterzufahren
    - Es fährt über eine Bodenwelle oder Senke
    = Dunkle Menschen oder Tiere zeigen sich oft nur als Schatten vor anderen Lichtern. Bremsen Sie sofort.
question-us-ca-both_sides =
    Rechts parken Autos, links kommt ständig Gegenverkehr. Wo fahren Sie?
    + Langsam, etwa mittig zwischen beiden
    - So dicht wie möglich an den parkenden Autos
    - Mit den linken Rädern über der Mittellinie
    = Droht auf beiden Seiten Gefahr, teilen Sie den Platz auf und gleichen den Mangel durch weniger Tempo aus.
question-us-ca-driverless =
    Sie fahren hinter einem fahrerlosen Taxi. Was sollten Sie bedenken?
    + Es hält vielleicht, wo ein Mensch weiterfahren würde
    - Es versteht ein Winken oder Nicken
    - Ich kann ihm dichter folgen
    = Automatisierte Fahrzeuge reagieren mitunter anders als Menschen. Ihre eigene Reaktionszeit bleibt dieselbe.
question-us-ca-rollback =
    Sie halten an einer Ampel an steiler Steigung hinter einem schweren Lkw. Warum lassen Sie mehr Platz?
    + Er kann beim Anfahren zurückrollen
    - Er zieht schneller davon als ich
    - Das Gesetz verlangt 50 Fuß
    = Der Lkw kann einige Fuß zurückrutschen, und sein Fahrer sieht kein Auto, das dicht dahinter steht.
question-us-ca-rural_crossroad =
    Auf einer Landstraße nähern Sie sich einer Kreuzung, deren Ecken Obstplantagen verdecken. Der Querverkehr hat Stoppschilder. Was tun Sie?
    + Vom Gas gehen und nach beiden Seiten schauen
    - Halten wie an einem All-Way-Stop
    - Nur nach vorn schauen, denn die anderen müssen halten
    = Auf ruhigen Straßen werden Stoppschilder überfahren, oder man tastet sich hinaus. Bei diesem Tempo endet ein Seitenaufprall oft tödlich.
