question-de-avenue =
    Welche Gefahren birgt eine Allee?
    + Im Wechsel von Licht und Schatten übersehe ich andere
    + Wer abkommt, prallt gegen einen Stamm
    - Die Bäume verstärken den Seitenwind erheblich
    = Neben der Fahrbahn fehlt jeder Auslauf. Fahren Sie langsamer, und schalten Sie auch am Tag das Licht ein.
question-de-tractor =
    Zur Erntezeit nähern Sie sich einem Traktor. Womit müssen Sie rechnen?
    + Er biegt unvermittelt auf ein Feld ab
    + Seine Blinker sind verdeckt oder verschmutzt
    - Sein Fahrer hört mich kommen und hält sich deshalb rechts
    = Feldzufahrten sind kaum zu erkennen, und in der lauten Kabine bemerkt der Fahrer Sie oft nicht.
question-de-verge_drop =
    Auf der Landstraße geraten Ihre rechten Räder auf das tiefer liegende Bankett. Wie reagieren Sie?
    + Gas wegnehmen und erst bei geringem Tempo sanft zurücklenken
    - Sofort kräftig auf den Asphalt zurücklenken
    - Scharf bremsen und dabei nach links lenken
    = Greift das eingeschlagene Rad an der Asphaltkante, schießt das Auto in den Gegenverkehr.
question-de-dip_hidden =
    Eine gerade Landstraße führt durch eine Senke. Dahinter ist sie erkennbar frei. Was bedenken Sie vor dem Überholen?
    + Die Senke kann ein ganzes Auto verbergen
    - Autodächer wären zu sehen
    - Eine Leitlinie garantiert genug Sicht
    = Sie müssen die ganze Überholstrecke einsehen können. Eine Leitlinie sagt nichts darüber, ob sie frei ist.
question-de-crest =
    Sie fahren außerorts auf eine Kuppe zu. Wie verhalten Sie sich?
    + Möglichst weit rechts fahren
    + Das Tempo der kürzeren Sicht anpassen
    - Zur Mitte hin fahren
    = Hinter der Kuppe kann ein Hindernis stehen oder jemand zu weit links entgegenkommen.
question-de-bend_braking =
    Vor Ihnen liegt eine enge Kurve. Wie fahren Sie sie richtig?
    + Vorher bremsen und zum Ausgang hin beschleunigen
    - Erst am Scheitelpunkt bremsen, wo ich sie überblicke
    - Auskuppeln und hindurchrollen
    = Die Haftung, die der Reifen zum Bremsen verbraucht, fehlt ihm für die Seitenführung.
question-de-left_bend_bike =
    In einer Rechtskurve kommt Ihnen ein Motorrad in Schräglage entgegen. Was ist zu bedenken?
    + Der Oberkörper des Fahrers kann in meinen Fahrstreifen ragen
    + Es kann in Schräglage nur begrenzt bremsen
    - Es braucht nur die Breite seiner Spur
    = Für das Motorrad ist es eine Linkskurve, es neigt sich also zu Ihnen. Halten Sie sich rechts.
question-de-bend_tightens =
    Woran erkennen Sie, dass eine Kurve enger ist als gedacht?
    + An rot-weißen Richtungstafeln am Außenrand
    + An dichter stehenden Leitpfosten
    - An einem breiter werdenden Randstreifen
    = Solche Hinweise kündigen den Verlauf an, bevor Sie ihn sehen. Bremsen Sie, solange Sie noch geradeaus fahren.
question-de-game_unavoidable =
    Ein Reh springt so dicht vor Ihr Auto, dass Sie nicht mehr anhalten können. Was tun Sie?
    + Voll bremsen und die Spur halten
    - Bremsen und auf die Gegenfahrbahn ausweichen
    - Nur leicht bremsen
    = Ein gerader Aufprall mit verringertem Tempo ist weniger gefährlich als ein Baum oder der Gegenverkehr.
question-de-game_in_beam =
    Nachts steht Wild in Ihrem Fernlicht am Straßenrand. Was hilft außer Bremsen?
    + Abblenden
    + Hupen
    - Mehrmals aufblenden
    = Geblendete Tiere erstarren oder laufen ins Licht. Lärm vertreibt sie eher.
question-de-maize =
    Hoher Mais verdeckt außerorts die Einmündung eines Feldwegs. Wie fahren Sie darauf zu?
    + Bremsbereit, obwohl ich nicht warten muss
    - Unverändert schnell
    - Ich halte an und gewähre Vorfahrt
    = Wer aus dem Feldweg kommt, muss warten, sieht Sie aber erst, wenn Vorderrad oder Frontgerät schon auf der Straße sind.
question-de-mud =
    Vor einer Baustellenausfahrt liegt Lehm auf der Straße, und es beginnt zu nieseln. Was erwarten Sie?
    + Einen deutlich längeren Bremsweg
    + Auch hinter der Stelle noch kurz weniger Haftung
    - Mehr Haftung als auf trockenem Lehm
    = Feuchter Lehm wirkt wie Schmierseife und setzt sich im Profil fest.
question-de-chippings =
    Die Fahrbahn wurde frisch mit Rollsplitt bestreut. Wie fahren Sie?
    + Mit größerem Abstand zum Vordermann
    - Zügig und ohne zu bremsen
    - Am äußersten Fahrbahnrand
    = Auf losen Steinen wird der Bremsweg länger, und die Reifen des Vordermanns schleudern sie hoch.
question-de-refuse_lorry =
    Ein Müllwagen steht mit gelbem Blinklicht in einer Wohnstraße. Wie fahren Sie vorbei?
    + Sehr langsam und bremsbereit
    + Mit so viel Seitenabstand wie möglich
    - Dicht am Wagen entlang
    = Die Müllwerker treten oft verdeckt hervor und schieben dabei Tonnen vor sich her.
question-de-parcel_van =
    Ein Paketwagen hat gerade mit Warnblinklicht in zweiter Reihe gehalten. Womit rechnen Sie?
    + Der Fahrer springt zur Fahrbahn hin heraus
    + Vor dem Wagen quert jemand, den ich nicht sehe
    - Der Gegenverkehr muss auf mich warten
    = Zusteller haben es eilig, und der hohe Aufbau verdeckt die Sicht. Warten müssen Sie, denn das Hindernis steht auf Ihrer Seite.
question-de-queue_gap =
    Sie fahren links an einer stehenden Kolonne vorbei. An einer Einmündung hat jemand eine Lücke gelassen. Was bedeutet das für Sie?
    + Durch die Lücke kann ein Fahrzeug oder Fußgänger kommen
    - Wer die Lücke nutzt, sieht mich rechtzeitig
    - Die Lücke ist zum Einscheren für mich gedacht
    = Wer durchgelassen wird, rechnet oft nicht mit einem zweiten Fahrstreifen. Fahren Sie so, dass Sie vor der Lücke halten können.
question-de-waved_across =
    Sie wollen links abbiegen. Im zweistreifigen Gegenverkehr hält ein Lkw und winkt Sie durch. Was tun Sie?
    + Mich vortasten, bis ich den zweiten Fahrstreifen einsehe
    + Auch auf Radweg und Gehweg dahinter achten
    - Im Vertrauen auf ihn abbiegen
    = Der Fahrer kann nur auf seinen eigenen Vorrang verzichten. Sein Lkw verdeckt alle, die weiterhin Vorrang haben.
question-de-space_hunter =
    Das Auto vor Ihnen hat ein auswärtiges Kennzeichen und wird an jeder Querstraße langsamer. Worauf stellen Sie sich ein?
    + Auf plötzliches Bremsen
    + Auf Abbiegen ohne Blinken
    - Auf rechtzeitige Zeichen
    = Wer den Weg sucht, achtet wenig auf den Verkehr hinter sich. Halten Sie Abstand, statt bei unklarer Lage zu überholen.
question-de-pillar =
    Die Dachsäule neben der Frontscheibe kann einen Radfahrer verdecken. Was hilft an Kreuzungen?
    + An ihr vorbeischauen
    - Die Außenspiegel weiter nach außen stellen
    - Gleichmäßig langsam weiterrollen
    = Bei gleichmäßiger Annäherung kann jemand sekundenlang genau hinter der Säule bleiben. Spiegel zeigen diesen Bereich nicht.
question-de-lorry_blind =
    Wo sieht ein Lkw-Fahrer Ihren Pkw schlecht oder gar nicht?
    + Rechts neben dem Fahrerhaus
    + Dicht hinter dem Auflieger
    - Weit hinten auf dem linken Nachbarstreifen
    = Können Sie den Fahrer in seinen Spiegeln nicht sehen, sieht er Sie dort auch nicht. Bleiben Sie nicht länger als nötig neben ihm.
question-de-tail_swing =
    Neben Ihnen biegt ein langer Bus eng nach links ab. Sie stehen rechts von ihm. Was kann passieren?
    + Sein Heck schwenkt in meinen Fahrstreifen
    - Seine Hinterräder laufen nach außen
    - Er kann mir nicht näher kommen
    = Der Überhang hinter der Hinterachse schwenkt zur Außenseite der Kurve, die Hinterräder selbst laufen innen.
question-de-oncoming_overtaker =
    Auf der Landstraße kommt Ihnen ein Überholer auf Ihrem Fahrstreifen entgegen. Es wird knapp. Was tun Sie?
    + Sofort bremsen
    + So weit wie möglich nach rechts fahren
    - Auf den linken Fahrstreifen ausweichen
    = Bremsen verschafft ihm Zeit zum Einscheren. Links treffen Sie auf den Überholten oder auf den zurückscherenden Überholer.
question-de-column_oncoming =
    Ihnen kommt ein Traktor entgegen, hinter dem sich mehrere Autos stauen. Womit rechnen Sie?
    + Ein Auto schert plötzlich aus
    - Die Autos sehen mich früher als ich sie
    - Überholen wird höchstens das vorderste Auto
    = Der Traktor nimmt den ungeduldigen Fahrern die Sicht. Fahren Sie weit rechts und bremsbereit.
question-de-stale_green =
    Die Ampel weit vor Ihnen zeigt schon lange Grün. Wie nähern Sie sich?
    + Mit erlaubtem Tempo weiterfahren, aber bremsbereit
    + Im Spiegel nachsehen, wie dicht man mir folgt
    - Vorsorglich bis auf Schritttempo abbremsen
    = Rechnen Sie mit Gelb. Grundloses Bremsen bei Grün überrascht aber die Nachfolgenden.
question-de-leader_amber =
    Die Ampel springt auf Gelb. Ihr Vordermann könnte es noch hinüberschaffen. Wovon gehen Sie aus?
    + Er bremst womöglich hart
    - Er muss jetzt durchfahren
    - Wenn er durchfährt, darf ich ihm folgen
    = Jeder entscheidet bei Gelb anders. Ihr Abstand muss auch für eine plötzliche Bremsung reichen.
question-de-car_park_aisle =
    Sie suchen auf einem vollen Supermarktparkplatz eine Lücke. Worauf achten Sie besonders?
    + Auf aufleuchtende Rückfahrscheinwerfer
    + Auf Kinder zwischen den Autos
    - Auf meinen Vorrang
    = Ausparkende sehen kaum etwas, und Kinder sind niedriger als die Autos. Auf Fahrgassen zählt Verständigung, nicht die Breite.
question-de-tram_tracks =
    Sie fahren bei Regen längs auf Straßenbahnschienen. Was ist richtig?
    + Leicht versetzt neben den Schienen fahren
    - Die Räder genau auf den Schienen halten
    - Zum Bremsen auf die Schienen lenken
    = Nasser Stahl bietet viel weniger Haftung als Asphalt.
question-de-tram_braking =
    Warum ist eine Straßenbahn im Mischverkehr gefährlicher als ein Bus?
    + Sie kann nicht ausweichen
    + Ihr Bremsweg ist länger
    - Sie hat an jeder Kreuzung Vorfahrt
    = Stahlräder haften schlecht. An Kreuzungen gelten die Vorfahrtregeln grundsätzlich auch für die Bahn.
question-de-one_light =
    Nachts kommt Ihnen auf schmaler Straße ein einzelner Scheinwerfer entgegen. Wovon gehen Sie aus?
    + Es kann ein Auto mit defektem Licht sein
    - Es kann nur ein Zweirad sein
    - Es ist noch weit entfernt
    = Ist der linke Scheinwerfer ausgefallen, ragt das Auto viel weiter zur Mitte als sein Licht. Halten Sie sich rechts.
question-de-disco =
    Nachts fahren Sie an einem Volksfest vorbei, das gerade endet. Womit rechnen Sie?
    + Angetrunkene treten ohne Blick auf die Fahrbahn
    + Autos halten plötzlich, um jemanden aufzunehmen
    - Gruppen sind aufmerksamer als einzelne Fußgänger
    = In der Gruppe verlässt sich jeder auf die anderen. Fahren Sie deutlich langsamer als erlaubt.
question-de-loose_dog =
    Ein Hund läuft frei auf dem rechten Gehweg. Sein Halter ruft ihn von der anderen Straßenseite. Was tun Sie?
    + Tempo herausnehmen und bremsbereit sein
    - Weit nach links ausweichen und das Tempo halten
    - Anhalten und den Hund mit Handzeichen hinüberlocken
    = Der Hund nimmt den kürzesten Weg zu seinem Halter. Lotsen Sie ihn nicht, denn der Gegenverkehr hält vielleicht nicht.
question-de-cattle =
    Eine Rinderherde wird Ihnen auf der Straße entgegengetrieben. Wie verhalten Sie sich?
    + Rechts anhalten und warten
    - Im Schritttempo mitten hindurchfahren
    - Kurz hupen und warten, bis sie eine Gasse bilden
    = Erschreckte Tiere brechen unberechenbar aus. Achten Sie auf die Zeichen der Treiber und danach auf Schmutz.
question-de-ruts =
    Die Fahrbahn hat tiefe Spurrinnen. Was kann passieren?
    + Bei Regen schwimmen die Reifen darin auf
    + Beim Fahrstreifenwechsel versetzt das Auto
    - Der Bremsweg wird darin kürzer
    = In den Rinnen sammelt sich Wasser, und ihre Ränder lenken mit. Halten Sie das Lenkrad mit beiden Händen.
question-de-bumpy =
    Was droht, wenn Sie hinter diesem Zeichen zu schnell fahren?
    + Die Räder verlieren kurz den Bodenkontakt
    + Ladung verrutscht
    - Die Bremsen überhitzen
    = Ein springendes Rad kann weder lenken noch bremsen. Verringern Sie das Tempo vor der Unebenheit.
question-de-defensive =
    Was gehört zu defensivem Fahren?
    + Fehler anderer einplanen
    - An jeder Kreuzung vorsichtshalber anhalten
    - Grundsätzlich deutlich langsamer fahren als erlaubt
    = Defensiv heißt vorausschauend und nachgiebig, nicht zögerlich. Unerwartetes Anhalten schafft selbst Gefahren.
question-de-brake_ready =
    Was bedeutet es, bremsbereit zu fahren?
    + Der Fuß ist über dem Bremspedal
    - Die Bremse schleift ständig leicht
    - Die Kupplung ist getreten und die Hand an der Feststellbremse
    = Sie sparen die Zeit für das Umsetzen des Fußes und damit mehrere Meter Anhalteweg.
question-de-timber_lorry =
    Ein Langholztransporter biegt vor Ihnen in einer engen Ortsdurchfahrt ab. Was tun Sie?
    + Weit zurückbleiben, bis das Ladungsende vorbei ist
    - An der Außenseite der Kurve langsam vorbeifahren
    - Den Abstand nach seinen Rädern bemessen
    = Die Stämme ragen weit über die Hinterachse und schwenken über den Nachbarstreifen.
question-de-reaction =
    Wie lang ist nach der Faustformel der Reaktionsweg bei 50 km/h?
    + 15 m
    - 5 m
    - 25 m
    = Reaktionsweg: ein Zehntel der Geschwindigkeit mal drei.
question-de-braking =
    Wie lang ist nach der Faustformel der normale Bremsweg aus 100 km/h?
    + 100 m
    - 30 m
    - 50 m
    = Bremsweg: ein Zehntel der Geschwindigkeit zum Quadrat. Bei einer Gefahrbremsung ist er halb so lang.
question-de-stopping =
    Wie lang ist nach den Faustformeln der Anhalteweg aus 30 km/h bei normaler Bremsung?
    + 18 m
    - 9 m
    - 12 m
    = Er besteht aus 9 m Reaktionsweg und 9 m Bremsweg.
question-de-emergency_distance =
    Wie lang ist nach der Faustformel der reine Bremsweg einer Gefahrbremsung aus 80 km/h?
    + 32 m
    - 56 m
    - 64 m
    = Acht mal acht ergibt 64 m für eine normale Bremsung. Die Gefahrbremsung braucht die Hälfte.
question-de-narrow =
    Eine Straße ist so schmal, dass Gegenverkehr gefährdet werden könnte. Innerhalb welcher Strecke müssen Sie halten können?
    + Innerhalb der halben übersehbaren Strecke
    - Innerhalb der ganzen übersehbaren Strecke
    - Innerhalb des halben Tachowerts in Metern
    = Die andere Hälfte braucht der Entgegenkommende.
question-de-choose_speed =
    Woran müssen Sie Ihre Geschwindigkeit anpassen?
    + An meine persönlichen Fähigkeiten
    + An Fahrzeug und Ladung
    - An meinen Zeitplan
    = Sie müssen das Fahrzeug ständig beherrschen. Dafür zählen außerdem Straße, Verkehr, Sicht und Wetter.
question-de-town_sign =
    Sie fahren auf die gelbe Ortstafel zu. Was gilt für das Innerorts-Limit?
    + Es gilt ab der Tafel
    - Es gilt ab den ersten Häusern
    - Ich darf hinter der Tafel noch ausrollen lassen
    = Die Ortschaft beginnt an der Tafel, auch wenn noch kein Haus zu sehen ist. Gehen Sie früh vom Gas.
question-de-thirty_fifty =
    Aus 30 km/h kämen Sie mit einer Gefahrbremsung gerade noch vor einem Kind zum Stehen. Wie schnell wären Sie an derselben Stelle, wenn Sie 50 km/h gefahren wären?
    + Noch etwa 50 km/h
    - Noch etwa 20 km/h
    - Noch etwa 35 km/h
    = Aus 30 km/h stehen Sie nach rund 13,5 m. Bei 50 km/h ist allein der Reaktionsweg 15 m lang: Sie hätten noch nicht gebremst.
question-de-two_seconds =
    Wie prüfen Sie außerorts auf trockener Straße Ihren Abstand?
    + Ich zähle an einem festen Punkt zwei Sekunden
    + Ich vergleiche ihn mit den Leitpfosten
    - Ich lese das Kennzeichen vor mir
    = Zwei Sekunden entsprechen etwa dem halben Tachowert in Metern. Bei 100 km/h ist das ein Leitpfostenabstand von 50 m.
question-de-gap_purpose =
    Wofür muss Ihr Abstand zum Vorausfahrenden in der Regel reichen?
    + Für seine plötzliche Vollbremsung
    - Nur für normales Bremsen
    - Für meinen Bremsweg allein
    = Aus zwingendem Grund darf jeder stark bremsen. Den Grund sehen Sie von hinten oft nicht.
question-de-gap_town =
    Welcher Abstand gilt im dichten Stadtverkehr bei 50 km/h und trockener Straße als Untergrenze?
    + Etwa 15 m
    + Die Strecke einer Sekunde
    - Eine Fahrzeuglänge
    = Eine Sekunde brauchen Sie schon zum Reagieren. Das sind rund drei Pkw-Längen.
question-de-gap_more =
    Hinter wem halten Sie mehr Abstand als üblich?
    + Hinter einem Transporter, der mir die Sicht nimmt
    + Hinter einem Motorrad auf nassem Pflaster
    - Hinter einem flachen Pkw auf trockener Straße
    = Ohne Sicht nach vorn reagieren Sie später. Ein gestürztes Zweirad kann unmittelbar vor Ihnen liegen bleiben.
question-de-cut_in_gap =
    Ein Überholer schert dicht vor Ihnen in Ihren Sicherheitsabstand ein. Was tun Sie?
    + Vom Gas gehen, bis der Abstand wieder stimmt
    - Das Tempo halten und abwarten
    - Scharf bremsen und warnblinken
    = Für den Abstand nach vorn sind Sie verantwortlich. Stellen Sie ihn her, ohne den Hintermann zu überraschen.
question-de-too_slow =
    Wann dürfen Sie so langsam fahren, dass sich der Verkehr hinter Ihnen staut?
    + Wenn empfindliche Ladung es erfordert
    + Bei Glätte
    - Wenn ich Sprit sparen will
    = Den Verkehrsfluss behindern darf nur, wer einen triftigen Grund hat.
question-de-brake_reason =
    Dicht hinter Ihnen fährt ein Auto. Wofür dürfen Sie stark bremsen?
    + Für ein loslaufendes Kind
    - Für einen Spatz auf der Fahrbahn
    - Für eine Einmündung, die ich sonst verpassen würde
    = Starkes Bremsen verlangt einen zwingenden Grund. Ein Kleintier oder ein Umweg wiegt die Gefahr eines Auffahrunfalls nicht auf.
question-de-centrifugal =
    Was vergrößert die Fliehkraft in einer Kurve?
    + Höheres Tempo
    + Ein engerer Radius
    - Eine nasse Fahrbahn
    = Doppeltes Tempo vervierfacht die Fliehkraft. Nässe ändert sie nicht, verringert aber die Haftung, die ihr entgegenwirkt.
question-de-understeer =
    Sie sind zu schnell in der Kurve, und das Auto schiebt über die Vorderräder nach außen. Was hilft?
    + Gas wegnehmen
    - Stärker einlenken und das Tempo halten
    - Die Feststellbremse ziehen
    = Die Vorderreifen sind überfordert. Erst mit weniger Tempo greifen sie wieder, mehr Lenkeinschlag verschlimmert es.
question-de-time_saved =
    Sie fahren 10 km lang 120 statt 100 km/h. Wie viel Zeit gewinnen Sie?
    + 1 Minute
    - 2 Minuten
    - 4 Minuten
    = Sie brauchen fünf statt sechs Minuten. Der Bremsweg wächst dafür um 44 Prozent.
question-de-speed_feel =
    Wann unterschätzen Sie Ihr Tempo leicht?
    + In einem leisen, gut gefederten Auto
    + Auf breiter Straße ohne Randbebauung
    - In einer engen Gasse mit Kopfsteinpflaster
    = Das Tempogefühl entsteht aus Geräusch, Erschütterung und nahen Gegenständen. Verlassen Sie sich auf den Tacho.
question-de-tunnel_vision =
    Wie verändert hohes Tempo Ihre Wahrnehmung?
    + Ich bemerke weniger am Straßenrand
    - Ich erfasse den Nahbereich genauer
    - Ich reagiere schneller
    = Der Blick wandert in die Ferne, und Seitliches huscht vorbei. Der Reaktionsweg wächst mit dem Tempo.
question-de-impact_energy =
    Ein Auto prallt mit 60 statt mit 30 km/h auf ein Hindernis. Wie groß ist die Aufprallenergie?
    + Viermal so groß
    - Doppelt so groß
    - Dreimal so groß
    = Die Bewegungsenergie wächst mit dem Quadrat der Geschwindigkeit.
question-de-braking_longer =
    Was verlängert den Bremsweg selbst, nicht den Reaktionsweg?
    + Ein Gefälle
    + Ein ungebremster Anhänger
    - Ein Telefonat
    = Gefälle und Anhänger schieben. Ablenkung verzögert dagegen den Beginn der Bremsung.
question-de-limit_after_junction =
    Außerorts haben Sie dieses Zeichen passiert und fahren geradeaus weiter. Was beendet das Limit?
    + Ein Aufhebungszeichen
    + Ein Zeichen mit einem anderen Limit
    - Die nächste Kreuzung
    = Ein Streckenlimit gilt über Kreuzungen und Einmündungen hinweg.
question-de-limit_with_warning =
    Ein Tempolimit hängt zusammen mit dem Gefahrzeichen „Kurve“ an einem Pfosten. Wie weit gilt es?
    + Bis die Kurve eindeutig hinter mir liegt
    - In jedem Fall bis zu einem Aufhebungszeichen
    - Bis zum Beginn der Kurve
    = Ist zweifelsfrei erkennbar, wo die angezeigte Gefahr endet, endet dort auch das Limit.
question-de-limit_wet =
    Unter einem Tempolimit steht „bei Nässe“. Wann gilt es?
    + Bei Wasserfilm auf der Fahrbahn
    - Sobald die ersten Tropfen fallen
    - Nur solange es regnet und ich die Wischer brauche
    = Es kommt auf die Fahrbahn an, nicht auf den Himmel. Sie kann auch nach dem Regen noch nass sein.
question-de-zone_thirty =
    Sie biegen innerhalb einer Tempo-30-Zone ab. Was gilt in der neuen Straße?
    + Weiter höchstens 30 km/h, auch ohne Schild
    + An Kreuzungen meist rechts vor links
    - Fußgänger dürfen die ganze Fahrbahn nutzen
    = Die Zone gilt in allen ihren Straßen bis zum Zeichen für ihr Ende. Sie ist kein verkehrsberuhigter Bereich.
question-de-min_speed =
    Ein rundes blaues Schild schreibt mindestens 60 km/h vor. Was gilt?
    + Bei Schneeglätte fahre ich trotzdem langsamer
    + Wer nicht so schnell fahren kann, darf den Fahrstreifen nicht benutzen
    - Es ist eine Empfehlung für freie Strecke
    = Das Zeichen ist ein Gebot. Straße, Verkehr, Sicht und Wetter gehen ihm aber vor.
question-de-trailer_signed_limit =
    Sie ziehen einen Anhänger ohne Tempo-100-Zulassung. Auf der Autobahn zeigt ein Schild 120 km/h. Wie schnell dürfen Sie fahren?
    + 80 km/h
    - 100 km/h
    - 120 km/h
    = Außerorts hebt ein Schild mit höherem Limit die Grenze für Ihre Fahrzeugart nicht auf.
question-de-long_combination_gap =
    Ihr Gespann ist über 7 m lang. Welchen Abstand halten Sie außerorts bei einem Fahrstreifen je Richtung, wenn Überholen erlaubt ist?
    + So viel, dass ein Überholer einscheren kann
    - So wenig, dass man beide Fahrzeuge auf einmal überholen kann
    - Denselben wie ohne Anhänger
    = So können Schnellere ein Fahrzeug nach dem anderen überholen.
question-de-let_queue_pass =
    Hinter Ihrem langsamen Gespann kommt auf kurviger Landstraße eine Kolonne nicht vorbei. Was müssen Sie tun?
    + An geeigneter Stelle das Tempo drosseln oder warten
    - Zum Überholen rechts blinken
    - Lediglich weit rechts fahren
    = Langsame müssen mehreren Nachfolgenden das Überholen ermöglichen, auch auf einem geeigneten Seitenstreifen. Blinken als Wink ist missverständlich.
question-de-walking_pace =
    Wo müssen Sie Schrittgeschwindigkeit fahren?
    + In einer für mich freigegebenen Fußgängerzone
    - An jedem Zebrastreifen, auch wenn niemand in der Nähe ist
    - In einer Fahrradstraße
    = Auch wo ein Zusatzzeichen Sie zulässt, haben Fußgänger in ihrer Zone Vorrang. In Fahrradstraßen gelten höchstens 30 km/h.
question-de-speed_fuel =
    Sie fahren auf der Autobahn 160 statt 120 km/h. Was folgt daraus?
    + Der Luftwiderstand steigt um mehr als die Hälfte
    + Das Auto wird für Anwohner lauter
    - Der Verbrauch je Kilometer bleibt im höchsten Gang etwa gleich
    = Der Luftwiderstand wächst mit dem Quadrat des Tempos, und mit ihm der Verbrauch. Auch Reifen- und Windgeräusche nehmen zu.
question-de-coast_to_red =
    Weit vor Ihnen wird die Ampel rot. Wie sparen Sie mit einem modernen Benziner Kraftstoff?
    + Mit eingelegtem Gang ohne Gas rollen
    - Während des Rollens die Zündung ausschalten
    - Das Tempo halten und erst spät bremsen
    = Die Schubabschaltung stoppt die Einspritzung. Ohne Zündung fallen dagegen Lenk- und Bremshilfe aus.
question-de-blind_second =
    Sie schauen bei 100 km/h zwei Sekunden auf das Display. Wie weit fahren Sie dabei blind?
    + Etwa 55 m
    - Etwa 20 m
    - Etwa 35 m
    = Bei 100 km/h legen Sie fast 28 m in der Sekunde zurück. Erst danach beginnt Ihre Reaktion.
question-de-narrow_parked =
    In einer engen, beidseitig zugeparkten Wohnstraße sind 50 km/h erlaubt. Was gilt für Ihr Tempo?
    + Es kann auch mit 30 km/h noch zu hoch sein
    + Je weniger Seitenabstand bleibt, desto niedriger muss es sein
    - Bis 50 km/h trifft mich bei einem Unfall keine Schuld
    = Die Höchstgeschwindigkeit gilt nur unter günstigsten Umständen. Hier fehlen Sicht und Platz zum Ausweichen.
question-de-emergency_stop_manual =
    Wie führen Sie in einem Schaltwagen eine Gefahrbremsung aus?
    + Bremse und Kupplung zugleich schlagartig treten
    - Erst zurückschalten und dann bremsen
    - Sanft beginnen und den Druck langsam steigern
    = Am Anfang sind Sie am schnellsten, dort kostet jedes Zögern die meisten Meter.
question-de-green_arrow =
    Dieses Blechschild hängt rechts neben einer roten Ampel. Sie wollen rechts abbiegen. Was gilt?
    + Ich muss vorher an der Haltlinie halten
    + Ich darf den freigegebenen Verkehr nicht behindern
    - Ich muss abbiegen, ohne auf Grün zu warten
    = Der Grünpfeil erlaubt das Rechtsabbiegen bei Rot nach vollständigem Halt. Er verpflichtet nicht dazu.
question-de-dead_lights =
    Die Ampel an einer Kreuzung ist ausgeschaltet. Was regelt die Vorfahrt?
    + Die Vorfahrtzeichen, wenn es welche gibt
    + Rechts vor links, wenn Zeichen fehlen
    - Die Breite der Straßen
    = Polizei geht vor Ampel, Ampel vor Schildern, Schilder vor der Grundregel.
question-de-kerb =
    Wer hat keine Vorfahrt, obwohl er von rechts kommt?
    + Wer über einen abgesenkten Bordstein einfährt
    + Wer aus einem Feldweg kommt
    - Wer aus einer Sackgasse kommt
    = Rechts vor links gilt zwischen Straßen, auch für Sackgassen, nicht aber für Ausfahrten, Feldwege und verkehrsberuhigte Bereiche.
question-de-bending =
    Dieses Zusatzzeichen hängt unter dem Zeichen „Vorfahrtstraße“. Sie folgen der dicken Linie. Was müssen Sie tun?
    + Links blinken
    + Auf Fußgänger achten und nötigenfalls warten
    - Dem Verkehr von rechts Vorfahrt gewähren
    = Sie behalten die Vorfahrt, ändern aber die Richtung und müssen das anzeigen.
question-de-bending_straight =
    Ihre Vorfahrtstraße knickt wie gezeigt ab. Sie verlassen sie geradeaus. Was gilt?
    + Ich blinke nicht
    - Ich blinke rechts
    - Ich lasse den Verkehr aus der rechten Nebenstraße vor
    = Sie ändern Ihre Richtung nicht. Gegenüber den Nebenstraßen behalten Sie die Vorfahrt.
question-de-bending_right_leave =
    Ihre Vorfahrtstraße knickt wie gezeigt ab. Sie wollen geradeaus weiter. Wen müssen Sie vorlassen?
    + Ein Auto, das von rechts auf der Vorfahrtstraße kommt
    - Ein Auto, das von links geradeaus queren will
    - Ein Auto, das mir aus der Nebenstraße entgegenkommt
    = Beide Äste der Vorfahrtstraße sind gleichrangig. Zwischen ihnen gilt rechts vor links.
question-de-stop_where =
    Wo halten Sie bei diesem Zeichen?
    + An der Haltlinie
    + An der Sichtlinie, wenn eine Haltlinie fehlt
    - Auf Höhe des Schildes, wenn eine Haltlinie fehlt
    = Die Räder müssen stillstehen. Reicht die Sicht von der Haltlinie nicht, halten Sie an der Sichtlinie nötigenfalls erneut.
question-de-stop_second =
    Sie haben als Zweiter hinter einem Auto gewartet, das nun an diesem Zeichen losfährt. Die Straße ist frei. Was tun Sie?
    + Vorfahren und an der Linie selbst anhalten
    - Ihm ohne neuen Halt folgen
    - Im Schritttempo über die Linie rollen
    = Das Haltgebot gilt für jedes Fahrzeug einzeln. Das Warten in der Schlange zählt nicht.
question-de-three_you_first =
    Keine Schilder: Sie und B gegenüber fahren geradeaus, A kommt von links und fährt ebenfalls geradeaus. Was ist richtig?
    + Ich fahre als Erster
    + B muss A vorlassen
    - A muss B vorlassen
    = Rechts von Ihnen ist frei. Für A kommen Sie von rechts, und für B kommt A von rechts.
question-de-three_middle =
    Keine Schilder: A kommt von rechts, B von links. Alle wollen geradeaus. Was ist richtig?
    + Ich fahre nach A und vor B
    - Ich warte, bis A und B durch sind
    - Keiner hat Vorfahrt
    = A hat niemanden rechts von sich. B muss warten, weil Sie für ihn von rechts kommen.
question-de-three_left_last =
    Keine Schilder: Sie wollen links abbiegen. A kommt von rechts, B von vorn, beide fahren geradeaus. Was ist richtig?
    + B fährt vor A
    + Ich fahre zuletzt
    - Ich fahre direkt nach B
    = B kommt für A von rechts. Sie müssen A als Verkehr von rechts und B als Gegenverkehr durchlassen.
question-de-three_major_left =
    Sie wollen von der Vorfahrtstraße links abbiegen. A kommt entgegen, B aus der Nebenstraße rechts. Beide wollen geradeaus. Was ist richtig?
    + Ich lasse A durch
    + Ich fahre vor B
    - Ich warte auf B
    = Auch als Abbieger behalten Sie die Vorfahrt vor der Nebenstraße. Der Gegenverkehr geht Ihnen aber vor.
question-de-three_minor_left =
    Sie wollen aus der Nebenstraße links abbiegen. A kommt von links auf der Vorfahrtstraße, B will gegenüber geradeaus. Welche Reihenfolge gilt?
    + A, B, ich
    - A, ich, B
    - B, A, ich
    = Zuerst fährt die Vorfahrtstraße. Unter den Wartepflichtigen muss der Linksabbieger den Gegenverkehr durchlassen.
question-de-three_stop_opposite =
    Sie stehen am Stoppschild und wollen geradeaus. A gegenüber hat „Vorfahrt gewähren“ und biegt links ab. B kommt auf der Vorfahrtstraße. Was ist richtig?
    + Nach B fahre ich vor A
    - Nach B fährt A vor mir
    - Von A und mir fährt, wer zuerst da war
    = Beide Schilder machen gleich wartepflichtig. Untereinander gilt, dass der Linksabbieger den Gegenverkehr durchlässt.
question-de-three_tee =
    Keine Schilder: Sie fahren auf der durchgehenden Straße geradeaus. A kommt von rechts und will links abbiegen, B kommt Ihnen entgegen. Was ist richtig?
    + A muss auf B warten
    + Ich muss auf A warten
    - Die durchgehende Straße hat Vorfahrt
    = Rechts vor links gilt auch an Einmündungen. B kommt für A von rechts, A für Sie.
question-de-three_major_turner =
    Sie wollen die Vorfahrtstraße queren. A kommt von links und will links abbiegen, B kommt von rechts und fährt geradeaus. Was ist richtig?
    + A wartet auf B
    + Ich warte auf beide
    - Ich fahre vor A
    = A muss seinen Gegenverkehr durchlassen, behält aber die Vorfahrt vor Ihnen.
question-de-four_way =
    An einer Kreuzung ohne Schilder steht in jeder Zufahrt ein Auto, und alle wollen geradeaus. Wie geht es weiter?
    + Einer verzichtet per Handzeichen auf seine Vorfahrt
    - Es fährt, wer zuerst angehalten hat
    - Wer auf der breiteren Straße steht, tastet sich vorsichtig vor
    = Jeder hat jemanden rechts von sich. Nach einem eindeutigen Verzicht löst sich der Rest nach rechts vor links auf.
question-de-left_and_walker =
    Sie biegen links ab. A kommt entgegen und biegt rechts in dieselbe Straße ein, die gerade ein Fußgänger überquert. Was ist richtig?
    + Der Fußgänger geht vor beiden Autos
    + A biegt vor mir ab
    - Der Fußgänger muss warten
    = Abbieger müssen für querende Fußgänger warten. Wer links abbiegt, lässt außerdem entgegenkommende Rechtsabbieger durch.
question-de-officer_chest =
    Ein Polizist regelt die Kreuzung. Er hat die Arme wieder gesenkt und wendet Ihnen die Brust zu. Was gilt?
    + Ich halte vor der Kreuzung
    + Der Querverkehr darf fahren
    - Bis zum nächsten Armzeichen gelten die Schilder
    = Brust oder Rücken bedeuten Halt. Das gilt auch ohne ausgestreckte Arme fort, solange er so stehen bleibt.
question-de-officer_side =
    Ein Polizist steht mit ausgestreckten Armen auf der Kreuzung, und Sie sehen ihn von der Seite. Was gilt?
    + Ich darf geradeaus weiterfahren
    - Ich muss anhalten
    - Ich darf vor dem Gegenverkehr links abbiegen
    = Die Richtung längs seiner Arme ist frei, wie bei Grün. Die Abbiegeregeln gelten weiter.
question-de-officer_arm_up =
    Eine Polizistin hebt auf der Kreuzung einen Arm senkrecht. Was ordnet sie an?
    + Vor der Kreuzung warten
    + Die Kreuzung räumen, wenn ich schon darauf bin
    - Sofort anhalten, auch mitten auf der Kreuzung
    = Der erhobene Arm entspricht dem Gelb der Ampel und gilt für alle Richtungen.
question-de-lights_over_stop =
    Am Mast dieser Ampel hängt auch ein Stoppschild. Sie wollen geradeaus, und die Kreuzung ist frei. Was tun Sie?
    + Ohne Halt weiterfahren
    - An der Haltlinie kurz anhalten
    - Im Schritttempo bis zur Sichtlinie vorfahren
    = Lichtzeichen gehen Vorfahrtzeichen vor. Das Schild gilt erst, wenn die Ampel außer Betrieb ist.
question-de-flashing_amber =
    An einer Kreuzung blinkt Ihre Ampel dauernd gelb. Was bedeutet das?
    + Die Vorfahrt richtet sich nach den Schildern
    - Ich habe Vorfahrt
    - Gleich kommt Rot
    = Gelbes Blinklicht warnt nur. Meist blinkt es in der Straße, die warten muss.
question-de-green_left =
    Sie wollen bei diesem Licht ohne Pfeil links abbiegen. Wen lassen Sie durch?
    + Entgegenkommende Radfahrer auf dem Radweg
    + Fußgänger, die die Zielstraße bei Grün queren
    - Den Querverkehr von rechts
    = Volles Grün gibt auch den Gegenverkehr frei, meist samt Fußgängern und Radfahrern. Der Querverkehr hat Rot.
question-de-clearing_arrow =
    Sie warten als Linksabbieger auf der Kreuzung. Links hinter ihr leuchtet ein grüner Pfeil auf. Was bedeutet er?
    + Der Gegenverkehr hat Rot
    + Ich kann die Kreuzung räumen
    - Der Querverkehr fährt gerade an
    = Der Räumpfeil zeigt, dass der Gegenverkehr angehalten ist. Ein Blick auf Nachzügler bleibt nötig.
question-de-stragglers =
    Ihre Ampel wird grün. Auf der Kreuzung steckt noch ein Linksabbieger aus dem Querverkehr. Was tun Sie?
    + Ihn erst räumen lassen
    - Zügig anfahren und hupen
    - Langsam vor ihm herumfahren
    = Grün entbindet nicht von der Sorgfalt. Nachzügler müssen die Kreuzung verlassen können.
question-de-lit_arrow_right =
    Neben der roten Ampel leuchtet ein eigenes Signal mit grünem Pfeil nach rechts. Was gilt?
    + Ich darf ohne Halt rechts abbiegen
    - Ich muss vor dem Abbiegen anhalten
    - Ich darf auch geradeaus fahren, wenn frei ist
    = Der Leuchtpfeil ist ein Grünsignal für seine Richtung. Anhalten müssen Sie nur beim Grünpfeil aus Blech.
question-de-tram_from_left =
    An einer Kreuzung ohne Schilder und Ampel nähert sich von links eine Straßenbahn auf der Fahrbahn. Was gilt?
    + Ich habe Vorfahrt
    + Ich fahre erst, wenn sie erkennbar hält
    - Die Bahn hat immer Vorfahrt
    = Rechts vor links gilt auch für die Bahn. Wegen ihres langen Bremswegs sollten Sie die Vorfahrt nie erzwingen.
question-de-tram_behind_left =
    Sie wollen links abbiegen. In der Straßenmitte liegen Gleise, und von hinten naht eine Straßenbahn. Was tun Sie?
    + Rechts neben den Gleisen warten und sie durchlassen
    - Mich früh auf den Gleisen einordnen
    - Blinken und vor ihr abbiegen
    = Abbieger müssen Schienenfahrzeuge auch in gleicher Richtung durchlassen und dürfen sie beim Einordnen nicht behindern.
question-de-tram_turning =
    Sie fahren auf der Vorfahrtstraße geradeaus. Eine entgegenkommende Straßenbahn will über Ihren Fahrstreifen abbiegen. Es gibt keine Signale. Was gilt?
    + Die Bahn muss mich durchlassen
    - Ich muss warten
    - Es fährt, wer die Gleise zuerst erreicht
    = Auch eine Straßenbahn muss beim Abbiegen den Gegenverkehr durchlassen. Bleiben Sie dennoch bremsbereit.
question-de-cyclist_from_right =
    Sie passieren ohne Vorfahrtzeichen eine Einbahnstraße, die rechts abgeht und für Radfahrer in Gegenrichtung frei ist. Ein Radfahrer kommt heraus. Was gilt?
    + Ich muss ihn vorlassen
    - Er muss warten
    - Er hat Vorfahrt, wenn er absteigt
    = Rechts vor links gilt für alle Fahrzeuge, auch hier. Schauen Sie deshalb auch in Straßen, aus denen kein Auto kommen darf.
question-de-two_way_cycle_path =
    Über diesem Zeichen hängt ein Zusatzzeichen mit Fahrrad und zwei Pfeilen. Sie wollen rechts einbiegen. Was beachten Sie?
    + Radfahrer kommen auch von rechts
    + Ich warte schon vor dem Radweg
    - Vorfahrt haben die Radfahrer nur von links
    = Rechtsabbieger schauen meist nur nach links. Der Radweg gehört aber in beiden Richtungen zur bevorrechtigten Straße.
question-de-ring_unsigned =
    Sie fahren auf einen runden Platz mit Mittelinsel zu. An der Zufahrt steht kein Schild. Was gilt?
    + Rechts vor links, also fahre ich zuerst
    - Wer schon im Kreis fährt, hat stets Vorfahrt
    - Ich muss vor der Einfahrt anhalten
    = Vorfahrt hat der Kreis nur, wo Schilder es anordnen. Im Kreis müssen Sie hier selbst an jeder Zufahrt warten.
question-de-ring_exit_walker =
    Sie verlassen den Kreisverkehr. An Ihrer Ausfahrt will ein Fußgänger queren, ein Zebrastreifen fehlt. Was tun Sie?
    + Rechts blinken
    + Den Fußgänger hinüberlassen
    - Vor ihm ausfahren
    = Das Ausfahren ist ein Abbiegen. Verkehrsbedingtes Warten fällt nicht unter das Haltverbot im Kreis.
question-de-leave_living_street =
    Sie verlassen einen verkehrsberuhigten Bereich. Wem müssen Sie Vorrang lassen?
    + Fahrzeugen von links
    + Fußgängern auf dem Gehweg
    - Nur Fahrzeugen von rechts
    = Es ist wie das Ausfahren aus einem Grundstück: Sie müssen jede Gefährdung anderer ausschließen.
question-de-blind_junction =
    Parkende Transporter nehmen Ihnen an diesem Zeichen jede Sicht. Wie fahren Sie ein?
    + Zentimeterweise und bremsbereit
    - In einem Zug bis dahin, wo ich etwas sehe
    - Anhalten, horchen und losfahren, wenn nichts zu hören ist
    = Beim Hineintasten sehen die anderen Ihre Front früh genug, um zu reagieren. Radfahrer und E-Autos hören Sie kaum.
question-de-show_yield =
    Sie nähern sich diesem Zeichen, und auf der Vorfahrtstraße kommt ein Auto. Was verlangt die Wartepflicht?
    + Früh erkennbar das Tempo zu verringern
    + Erst zu fahren, wenn es nicht wesentlich bremsen muss
    - In jedem Fall ganz anzuhalten
    = Wer forsch heranfährt und spät bremst, zwingt den anderen schon zur Reaktion.
question-de-waiver =
    Ein Auto von rechts hat Vorfahrt, bleibt aber stehen. Wann dürfen Sie zuerst fahren?
    + Nach eindeutiger Verständigung
    - Wenn es drei Sekunden gestanden hat
    - Sobald ich selbst angehalten und ihm ein Zeichen gegeben habe
    = Bloßes Zögern ist kein Verzicht. Der Fahrer kann auf jemand anderen warten und gleich losfahren.
question-de-right_turn_overtaker =
    Sie biegen rechts auf eine Landstraße ein. Von links ist frei. Warum schauen Sie trotzdem nach rechts?
    + Ein Überholer kann mir auf meiner Seite entgegenkommen
    + Am Rand können Fußgänger auf mich zukommen
    - Auch die Gegenrichtung muss ganz leer sein
    = Die Vorfahrt gilt für die ganze Fahrbahnbreite. Fußgänger gehen außerorts links, Ihnen also entgegen.
question-de-rail_red_flash =
    Am Bahnübergang blinkt das rote Licht, die Schranken sind noch oben. Was tun Sie?
    + Vor dem Andreaskreuz warten
    - Noch zügig hinüberfahren
    - Bis zur Schranke vorfahren
    = Schon das Licht gebietet Halt. Der Zug kann nicht rechtzeitig bremsen.
question-de-rail_second_train =
    Der Zug ist durch, und die Halbschranke hebt sich. Das Rotlicht leuchtet noch. Was ist richtig?
    + Es kann noch ein Zug kommen
    + Ich fahre erst, wenn das Licht erlischt
    - Die Schranke allein entscheidet
    = Rot gilt unabhängig von der Schranke. Sie kann sich sofort wieder senken.
question-de-rail_unguarded =
    Ein Bahnübergang hat nur ein Andreaskreuz, weder Licht noch Schranke. Wie verhalten Sie sich?
    + Mäßig schnell heranfahren und beide Richtungen absuchen
    + Auf Pfeifsignale horchen
    - Nur für Züge von rechts warten
    = Schienenfahrzeuge haben hier immer Vorrang. Stellen Sie das Radio leise, denn oft hören Sie den Zug zuerst.
question-de-rail_side_road =
    Die Schranke ist geschlossen. Kurz davor mündet von rechts eine Straße ein. Wo warten Sie, wenn die Schlange bis dorthin reicht?
    + Vor der Einmündung
    - Dicht hinter dem Vordermann
    - Links neben der Schlange
    = Bei Stockungen bleiben Kreuzungen und Einmündungen frei, auch wenn Sie Vorfahrt haben.
question-de-narrows_priority =
    Ein blaues Schild gibt Ihnen an einer Engstelle Vorrang. Ein entgegenkommender Lkw ist aber schon hineingefahren. Was tun Sie?
    + Davor warten
    - Trotzdem einfahren
    - Langsam über den Gehweg an ihm vorbeifahren
    = Auch wer Vorrang hat, muss verzichten, wenn die Verkehrslage es erfordert.
question-de-bus_lane_turn =
    Rechts von Ihnen verläuft dieser Sonderfahrstreifen. Sie wollen über ihn hinweg rechts abbiegen. Wen lassen Sie durch?
    + Einen Linienbus, der darauf von hinten kommt
    + Ein dort zugelassenes Taxi
    - Nur Fahrzeuge mit Blaulicht
    = Berechtigte auf dem Sonderfahrstreifen gehen dem Abbieger vor, auch in gleicher Richtung.
question-de-yellow_lines =
    In einer Baustelle gibt es gelbe und weiße Markierungen. Was gilt?
    + Die gelben heben die weißen auf
    - Die gelben gelten nur während der Arbeitszeit
    - Die gelben sind für Baufahrzeuge
    = Gelbe Markierungen gelten vorübergehend, dann aber rund um die Uhr und für alle.
question-de-warning_distance =
    Wie weit vor der Gefahrstelle steht ein solches Gefahrzeichen außerorts in der Regel?
    + 150 bis 250 m
    - 30 bis 50 m
    - 80 bis 120 m
    = Innerorts steht es kurz davor. Eine viel kürzere Entfernung kann ein Zusatzzeichen nennen.
question-de-plate_length =
    Unter einem Gefahrzeichen steht „3 km“ zwischen zwei senkrechten Pfeilen. Was heißt das?
    + Die Gefahrstrecke ist 3 km lang
    - Die Gefahr beginnt in 3 km
    - Nach 3 km folgt eine Umleitung
    = Mit Pfeilen nennt das Zusatzzeichen die Länge, ohne Pfeile die Entfernung.
question-de-plate_which =
    An einem Pfosten hängen von oben nach unten: Tempolimit, Überholverbot, Zusatzzeichen „22–6 h“. Was gilt mittags?
    + Nur das Tempolimit
    - Nur das Überholverbot
    - Keines von beiden
    = Ein Zusatzzeichen bezieht sich auf das Zeichen unmittelbar darüber.
question-de-workdays =
    Ein Haltverbot gilt laut Zusatzzeichen „werktags“. An welchen Tagen gilt es?
    + An einem gewöhnlichen Samstag
    + An einem Montag in den Schulferien
    - An einem Feiertag unter der Woche
    = Werktage sind alle Tage außer Sonn- und Feiertagen.
question-de-access_only =
    Unter diesem Zeichen steht „Anlieger frei“. Wann dürfen Sie hineinfahren?
    + Um dort jemanden zu besuchen
    + Um in einem Laden dieser Straße einzukaufen
    - Um auf kürzestem Weg meine Wohnung in der Nachbarstraße zu erreichen
    = Ihr Ziel muss ein Grundstück an der gesperrten Straße sein. Durchfahren ist kein Anliegerverkehr.
question-de-no_overtaking_whom =
    Wen dürfen Sie hinter diesem Zeichen überholen, wenn Platz und Sicht reichen?
    + Ein Motorrad ohne Beiwagen
    + Einen Radfahrer
    - Einen langsamen Traktor
    = Verboten ist das Überholen mehrspuriger Kraftfahrzeuge und von Motorrädern mit Beiwagen, gleich wie langsam sie sind.
question-de-no_overtaking_start =
    Sie möchten einen Lkw überholen und sehen voraus dieses Zeichen. Was gilt?
    + Am Zeichen muss ich fertig sein
    - Es genügt, vor dem Zeichen auszuscheren
    - Am Zeichen muss ich gleichauf sein
    = Das Verbot gilt ab dem Standort des Zeichens. Reicht die Strecke nicht, beginnen Sie gar nicht erst.
question-de-end_of_bans =
    Was endet an diesem Zeichen?
    + Ein zuvor ausgeschildertes Überholverbot
    - Die allgemeine Höchstgeschwindigkeit für Landstraßen
    - Ein Haltverbot
    = Es hebt nur streckenbezogene Tempolimits und Überholverbote auf. Die allgemeinen Regeln gelten weiter.
question-de-solid_line =
    Zwischen Ihnen und dem Gegenverkehr liegt eine durchgehende Linie. Vor Ihnen fährt ein Radfahrer. Was gilt?
    + Ich überhole nur, wenn der Seitenabstand diesseits der Linie reicht
    - Mit den linken Rädern darf ich kurz über die Linie
    - Ich darf den Seitenabstand verringern, wenn ich langsam überhole
    = Die Linie darf auch nicht teilweise überfahren werden. Meist müssen Sie deshalb dahinterbleiben.
question-de-one_sided_line =
    In der Fahrbahnmitte liegen eine durchgehende und eine unterbrochene Linie. Die unterbrochene ist auf Ihrer Seite. Was gilt?
    + Ich darf zum Überholen hinüber
    + Ich darf danach wieder zurück
    - Der Gegenverkehr darf ebenfalls zum Überholen hinüber
    = Es zählt die Linie auf der Seite, auf der Sie Ihren Fahrstreifen haben.
question-de-warning_line =
    Die Striche der Mittellinie werden länger, und gebogene Pfeile weisen nach rechts. Was kündigt das an?
    + Eine durchgehende Linie
    - Eine Rechtskurve mit Tempolimit
    - Ein Abbiegegebot
    = Beenden Sie einen Überholvorgang jetzt, und beginnen Sie keinen neuen.
question-de-hatched =
    Vor einer Linksabbiegespur liegt eine schraffierte Sperrfläche. Geradeaus staut es sich. Was dürfen Sie?
    + Erst hinter der Sperrfläche einordnen
    - Sie im Schritttempo überfahren
    - Auf ihr warten
    = Sperrflächen dürfen weder befahren noch zum Halten benutzt werden, auch nicht im Stau.
question-de-lane_arrows =
    Sie stehen zwischen Leitlinien auf einem Fahrstreifen mit Linkspfeilen, wollten aber geradeaus. Wechseln geht nicht mehr. Was tun Sie?
    + Links abbiegen und einen Umweg fahren
    - Rechts blinken und vorsichtig geradeaus fahren
    - Auf der Kreuzung wechseln
    = Pfeile zwischen Fahrstreifenlinien schreiben die Richtung an der Kreuzung vor.
question-de-red_cross_lane =
    Über Ihrem Fahrstreifen leuchten rote gekreuzte Schrägbalken. Was gilt?
    + Ich darf ihn nicht benutzen
    - Ich muss darunter warten
    - Ich darf ihn bis zum sichtbaren Hindernis nutzen
    = Das Dauerlichtzeichen sperrt den Fahrstreifen. Dahinter können Arbeiter, ein Unfall oder Gegenverkehr sein.
question-de-amber_lane_arrow =
    Über Ihrem Fahrstreifen blinkt ein gelber Pfeil schräg nach unten. Was ist richtig?
    + Ich muss in Pfeilrichtung wechseln
    + Ich muss dabei blinken und auf den Verkehr daneben achten
    - Er empfiehlt lediglich den schnelleren Fahrstreifen
    = Der Pfeil ist eine Anordnung und kündigt meist eine Sperrung an. Vorrang beim Wechseln gibt er nicht.
question-de-matrix_limit =
    Eine Schilderbrücke zeigt eine leuchtende Zahl in einem roten Ring. Was gilt?
    + Sie ist so verbindlich wie ein Blechschild
    + Sie kann für jeden Fahrstreifen verschieden sein
    - Sie gilt nur, wenn ich einen Grund dafür erkenne
    = Wechselverkehrszeichen sind vollwertige Verkehrszeichen. Oft warnen sie vor einem Stau, den Sie noch nicht sehen.
question-de-vehicle_sign =
    Ein langsam fahrendes Baustellenfahrzeug trägt ein Tempolimit, das niedriger ist als das am Straßenrand. Was gilt?
    + Das Zeichen am Fahrzeug
    - Das fest aufgestellte Zeichen
    - Das am Fahrzeug erst, wenn es steht
    = Zeichen an Fahrzeugen gelten auch während der Fahrt und gehen den ortsfesten vor.
question-de-beacons =
    Vor einem Bahnübergang steht eine Bake mit zwei roten Streifen. Wie weit ist es noch ungefähr?
    + 160 m
    - 200 m
    - 240 m
    = Jeder Streifen steht für etwa 80 m. Die Baken vor Autobahnausfahrten zählen dagegen in Schritten von 100 m.
question-de-rail_no_overtaking =
    Was gilt von diesem Zeichen an bis über die Gleise?
    + Ich darf keine Kraftfahrzeuge überholen
    + Ich darf mich nur mit mäßigem Tempo nähern
    - Ich muss auch ohne Signal vor den Gleisen anhalten
    = Das Überholverbot braucht kein eigenes Schild. Anhalten müssen Sie, wenn ein Zug naht oder ein Signal es verlangt.
question-de-width_mirrors =
    Der linke Baustellenfahrstreifen ist auf 2 m Breite beschränkt. In Ihren Papieren stehen 1,85 m. Was gilt?
    + Es zählt die Breite mit Außenspiegeln
    + Mein Auto kann dafür zu breit sein
    - Maßgeblich ist der Wert in der Zulassungsbescheinigung
    = Die Papiere nennen die Breite ohne Spiegel. Mit ihnen sind viele Pkw breiter als 2 m.
question-de-mass_actual =
    Eine Brücke ist durch ein rundes Schild mit „2,5 t“ im roten Ring beschränkt. Worauf kommt es an?
    + Auf das tatsächliche Gewicht mit Ladung
    + Bei einem Gespann auf jedes Fahrzeug einzeln
    - Auf die zulässige Gesamtmasse laut Papieren
    = Das Zeichen begrenzt die tatsächliche Masse des einzelnen Fahrzeugs.
question-de-height_bikes =
    Sie haben Fahrräder auf dem Dach. Eine Unterführung ist auf 2,5 m Höhe beschränkt. Was ist maßgeblich?
    + Die Höhe bis zum obersten Punkt der Räder
    - Die eingetragene Fahrzeughöhe
    - Ob ich im Schritttempo ohne Berührung durchkomme
    = Das Verbot gilt für die tatsächliche Höhe samt Ladung. Messen Sie vor der Fahrt nach.
question-de-priority_once =
    Ein dreieckiges Schild mit breitem Pfeil und dünnem Querstrich gibt Ihnen Vorfahrt. Wie weit gilt es?
    + Nur an der nächsten Kreuzung oder Einmündung
    - Bis zum Ortsausgang
    - Bis ein Schild die Vorfahrt ausdrücklich wieder aufhebt
    = Anders als das gelbe Zeichen „Vorfahrtstraße“ gilt es ein einziges Mal.
question-de-stop_ahead =
    Unter diesem Zeichen steht „STOP 100 m“. Was tun Sie?
    + Weiterfahren und mich auf ein Stoppschild einstellen
    - Hier anhalten und nach 100 m noch einmal
    - Nach 100 m anhalten, falls Querverkehr kommt
    = Die Kombination kündigt das Haltgebot an. Dort müssen Sie auch bei freier Straße halten.
question-de-blue_arrow_signal =
    Sie biegen bei diesem Zeichen rechts ab. Was gilt?
    + Ich muss blinken
    - Ich habe dabei Vorrang vor Radfahrern
    - Ich darf stattdessen auch wenden
    = Das Zeichen schreibt nur die möglichen Richtungen vor. Alle Pflichten beim Abbiegen bleiben.
question-de-one_way_rules =
    Was ist in dieser Straße erlaubt?
    + Am linken Rand zu parken
    + Eine Straßenbahn links zu überholen
    - Langsam bis zur vorigen Kreuzung zurückzusetzen
    = Gegen die Pfeilrichtung dürfen Sie auch rückwärts nicht fahren, außer unmittelbar zum Einparken.
question-de-cycle_street =
    Eine Fahrradstraße ist für Kraftfahrzeuge freigegeben. Was gilt dort?
    + Höchstens 30 km/h
    + Radfahrer dürfen immer nebeneinander fahren
    - Radfahrer haben an jeder Kreuzung Vorfahrt
    = Sie sind dort Gast und dürfen den Radverkehr nicht behindern. Die Vorfahrtregeln bleiben die üblichen.
question-de-advisory_cycle_lane =
    Am rechten Rand ist mit unterbrochener Linie ein Schutzstreifen für Radfahrer markiert. Was dürfen Sie?
    + Bei Bedarf darauf dem Gegenverkehr ausweichen
    - Kurz darauf halten
    - Darauf an einem Stau vorbeifahren
    = Überfahren dürfen Sie ihn nur bei Bedarf und ohne Radfahrer zu gefährden. Halten ist verboten.
question-de-mandatory_cycle_lane =
    Dieses Zeichen steht an einem Streifen mit durchgehender Linie. Was gilt für Ihren Pkw?
    + Ich darf ihn zu einer Einfahrt hin queren
    - Ich ordne mich zum Rechtsabbiegen darauf ein
    - Ich darf ihn mitbenutzen, wenn kein Radfahrer zu sehen ist
    = Der Radfahrstreifen ist ein Sonderweg. Queren dürfen Sie ihn nur zu Zufahrten und Parkständen, ohne Radfahrer zu behindern.
question-de-bus_lane_use =
    Wann dürfen Sie diesen Fahrstreifen mit einem Pkw benutzen?
    + Außerhalb der Zeiten auf einem Zusatzzeichen
    + Mit E-Kennzeichen, wenn ein Zusatzzeichen es erlaubt
    - Zum kurzen Halten, wenn kein Bus kommt
    = Ohne Ausnahme auf einem Zusatzzeichen ist er Linien- und Schulbussen vorbehalten.
question-de-low_emission =
    Vor einer Umweltzone zeigt das Zusatzzeichen eine grüne Plakette. Was gilt für einen gewöhnlichen Benziner?
    + Die grüne Plakette muss an der Scheibe kleben
    - Es genügt, wenn er die Abgasnorm dafür erfüllt
    - Zum bloßen Durchfahren braucht er keine Plakette
    = Die Ausnahme vom Verkehrsverbot hängt an der Plakette, nicht allein am Motor.
question-de-green_place_sign =
    Am Straßenrand steht ein Ortsname in gelber Schrift auf einem kleinen grünen Schild. Was folgt daraus?
    + Das bisherige Tempolimit gilt weiter
    + Ich muss mit Fußgängern und Hofausfahrten rechnen
    - Hier beginnt eine geschlossene Ortschaft
    = Die Ortshinweistafel informiert nur. Die Innerortsregeln beginnen erst an der gelben Ortstafel.
question-de-lamp_ring =
    Sie parken innerorts unter einer Laterne mit rot-weißem Ring. Was bedeutet er?
    + Die Laterne brennt nicht die ganze Nacht
    + Über Nacht braucht mein Auto eigenes Licht
    - Hier darf ich nachts nicht parken
    = Erlischt die Laterne, muss Ihr Auto auf der Fahrbahn anders erkennbar sein, etwa durch das Parklicht.
question-de-marker_posts =
    Nachts sehen Sie Leitpfosten mit zwei runden Rückstrahlern. Wo stehen sie?
    + Am linken Rand
    - Am rechten Rand
    - Nur vor Einmündungen
    = Rechts tragen sie ein senkrechtes Rechteck. So erkennen Sie im Dunkeln, wohin die Straße führt.
question-de-barrier_lamps =
    An einer Absperrschranke leuchten rote Warnleuchten. Was bedeutet das?
    + Die ganze Fahrbahn ist gesperrt
    - Ich darf nach kurzem Halt vorsichtig vorbei
    - Der Gegenverkehr hat an der Engstelle Vorrang
    = Bei einer Teilsperrung leuchten oder blinken die Lampen gelb.
question-de-shark_teeth =
    Quer über Ihren Fahrstreifen ist eine Reihe weißer Dreiecke markiert, deren Spitzen auf Sie zeigen. Was bedeutet sie?
    + Sie betont meine Wartepflicht
    - Sie verlangt in jedem Fall einen Halt
    - Sie warnt vor einer Bodenschwelle
    = Die Haifischzähne betonen rechts vor links oder die Vorfahrt eines Radschnellwegs.
question-de-amber_beacon =
    Wovor kann gelbes Blinklicht auf einem Fahrzeug warnen?
    + Vor ungewöhnlich breiter Ladung
    + Vor einer Arbeits- oder Unfallstelle
    - Vor einer Fahrt mit Wegerecht
    = Gelbes Blinklicht warnt, auch vor sehr langsamen Fahrzeugen. Vorrechte gibt es nicht.
question-de-zip =
    Ihr Fahrstreifen endet, und der Verkehr ist dicht. Was ist richtig?
    + Bis zur Engstelle vorfahren
    + An der Engstelle im Wechsel einordnen
    - Früh anhalten und auf eine Lücke warten
    = Das Reißverschlussverfahren nutzt beide Streifen bis zum Ende. Blinken und Schulterblick bleiben nötig.
question-de-zip_through =
    Der Fahrstreifen neben Ihnen endet. Ein Auto ist dort an der Schlange vorbei bis ganz nach vorn gefahren. Was tun Sie an der Verengung?
    + Es nach meinem Vordermann einlassen
    - Dicht aufschließen
    - Anhalten und alle Wartenden von dort einlassen
    = Der Fahrer hat alles richtig gemacht. Jeder im durchgehenden Streifen lässt ein Fahrzeug ein.
question-de-obstacle =
    Ein geparkter Lieferwagen versperrt Ihre Seite einer engen Straße, und ein Auto kommt entgegen. Was tun Sie?
    + Den Gegenverkehr durchlassen
    + Vor dem Ausscheren zurückschauen und blinken
    - Dicht hinter dem Lieferwagen warten
    = Wer das Hindernis auf seiner Seite hat, wartet. Mit Abstand dahinter behalten Sie Sicht und Platz zum Ausscheren.
question-de-both_left =
    Sie und Auto A wollen beide links abbiegen. Was ist richtig?
    + In der Regel biegen wir voreinander ab
    + A kann Geradeausverkehr verdecken
    - In der Regel fahren wir erst aneinander vorbei
    = Umeinander fahren Sie nur, wenn Verkehrslage oder Kreuzung es verlangen.
question-de-overtake_when =
    Was setzt das Überholen voraus?
    + Jede Behinderung des Gegenverkehrs ist ausgeschlossen
    + Ich bin wesentlich schneller als der andere
    - Ich überschreite das Tempolimit höchstens für wenige Sekunden
    = Das Limit gilt auch beim Überholen. Kommen Sie damit nicht zügig vorbei, bleiben Sie dahinter.
question-de-tram =
    Wann dürfen Sie eine Straßenbahn links überholen?
    + Wenn die Schienen zu weit rechts liegen
    - Wenn rechts ein langsames Auto fährt
    - Wenn sie an einer Haltestelle steht und rechts Fahrgäste aussteigen
    = Schienenfahrzeuge werden rechts überholt. Die zweite Ausnahme sind Fahrbahnen für eine Richtung.
question-de-overtake_view =
    Sie wollen mit 100 km/h einen Lkw überholen und brauchen dafür rund 300 m. Wie weit muss die Straße mindestens frei und einsehbar sein?
    + Rund 600 m
    - Rund 300 m
    - Rund 400 m
    = Ein Entgegenkommender legt in derselben Zeit etwa dieselbe Strecke zurück.
question-de-overtake_abort =
    Sie haben gerade zum Überholen ausgeschert und sind noch hinter dem Lkw, als Gegenverkehr auftaucht. Was tun Sie?
    + Bremsen und wieder hinter ihm einscheren
    - Zurückschalten und voll beschleunigen
    - Lichthupe geben
    = Ein früher Abbruch braucht weit weniger Strecke als das Vorbeikommen.
question-de-overtake_return =
    Wann scheren Sie nach dem Überholen wieder ein?
    + Wenn ich den Überholten ganz im Innenspiegel sehe
    + Nachdem ich rechts geblinkt habe
    - Sobald mein Heck an seiner Front vorbei ist
    = Sie müssen bald wieder nach rechts, dürfen den Überholten dabei aber nicht behindern.
question-de-unclear_situation =
    Wann ist die Verkehrslage so unklar, dass Sie nicht zum Überholen ausscheren dürfen?
    + Der Vordermann wird vor einer Einfahrt langsamer und zieht zur Mitte
    + Der Vordermann blinkt links
    - Der Vordermann fährt auf freier Gerade gleichmäßig langsam
    = Wenn Sie nicht verlässlich wissen, was der andere gleich tut, ist Überholen verboten. Langsames Fahren allein genügt dafür nicht.
question-de-overtake_behind =
    Sie wollen einen Traktor überholen. Im Spiegel sehen Sie, dass ein Motorrad schon ausgeschert ist. Was gilt?
    + Ich lasse es erst vorbei
    - Der Vordere darf zuerst
    - Mein Blinker genügt
    = Wer ausschert, muss jede Gefährdung des nachfolgenden Verkehrs ausschließen.
question-de-follow_overtaker =
    Das Auto vor Ihnen überholt einen Lkw. Was bedenken Sie, bevor Sie folgen?
    + Es verdeckt mir den Gegenverkehr
    + Die Lücke vor dem Lkw reicht vielleicht nur für ein Auto
    - Seine Lücke reicht auch für mich
    = Sie beginnen später und brauchen länger. Überholen Sie nur nach eigener Sicht.
question-de-overtake_prepare =
    Wie bereiten Sie auf der Landstraße das Überholen eines Lkw vor?
    + Zurückschalten, um kräftig beschleunigen zu können
    - Dicht auffahren
    - Im höchsten Gang bleiben
    = Aus ausreichendem Abstand sehen Sie am Lkw vorbei, und im kleineren Gang sind Sie kürzer auf der Gegenfahrbahn.
question-de-pass_left_turner =
    Vor Ihnen hat sich ein Auto zur Mitte eingeordnet und blinkt links. Rechts ist auf der Fahrbahn genug Platz. Was ist richtig?
    + Ich darf rechts an ihm vorbei
    - Ich muss dahinter warten
    - Ich darf links vorbei
    = Eingeordnete Linksabbieger werden rechts überholt. Achten Sie dabei auf Radfahrer und auf Abbieger aus dem Gegenverkehr.
question-de-free_lane_town =
    Innerorts hat Ihre Richtung zwei markierte Fahrstreifen. Es ist keine Autobahn. Was dürfen Sie mit einem Pkw?
    + Den Fahrstreifen frei wählen
    + Rechts schneller fahren als links
    - Links 10 km/h schneller fahren als erlaubt
    = Die freie Wahl gilt für Kraftfahrzeuge bis 3,5 t. Am Tempolimit ändert sie nichts.
question-de-keep_right =
    Wann gilt auf einer Landstraße das Rechtsfahrgebot?
    + Auch wenn sie völlig leer ist
    + Auch in einer übersichtlichen Linkskurve
    - Erst wenn Gegenverkehr in Sicht ist
    = Sie müssen stets möglichst weit rechts fahren, mit angemessenem Abstand zum Rand. Kurvenschneiden verstößt dagegen.
question-de-three_lane_road =
    Eine Straße hat für beide Richtungen zusammen drei Fahrstreifen, getrennt durch Leitlinien. Wofür dürfen Sie den mittleren nutzen?
    + Zum Linksabbiegen
    - Zum Überholen, wenn er weithin frei ist
    - Zum Fahren bei dichtem Verkehr
    = Überholer aus beiden Richtungen würden sich dort frontal begegnen.
question-de-left_position =
    Wo ordnen Sie sich zum Linksabbiegen ein?
    + Bei Gegenverkehr bis zur Fahrbahnmitte
    + In der Einbahnstraße möglichst weit links
    - In schmalen Straßen ganz rechts
    = So erkennen andere Ihre Absicht und können rechts vorbei. Achten Sie in Einbahnstraßen auf zugelassenen Radgegenverkehr.
question-de-double_look =
    Sie wollen auf der Landstraße links abbiegen. Wann achten Sie auf den Verkehr hinter sich?
    + Vor dem Einordnen
    + Noch einmal direkt vor dem Abbiegen
    - Nur beim Blinken
    = Die doppelte Rückschau schützt vor dem Überholer, der Ihren Blinker übersehen hat.
question-de-wheels_straight =
    Sie warten als Linksabbieger auf eine Lücke im Gegenverkehr. Wie stehen die Vorderräder am besten?
    + Geradeaus
    - Schon nach links eingeschlagen
    - Voll nach rechts
    = Fährt jemand auf, schieben eingeschlagene Räder Sie in den Gegenverkehr.
question-de-cut_corner =
    Sie biegen links in eine Straße ein, die Sie schlecht einsehen. Wie fahren Sie den Bogen?
    + So weit, dass ich auf der rechten Hälfte ankomme
    - Eng und auf kürzestem Weg
    - Zur Mitte der neuen Straße
    = Wer die Kurve schneidet, trifft auf Fahrzeuge, die dort gerade an die Einmündung heranfahren.
question-de-two_turn_lanes =
    Sie biegen auf dem inneren von zwei Abbiegestreifen links ab. Was ist richtig?
    + Im ganzen Bogen in meiner Spur bleiben
    - Im Bogen wegen des Rechtsfahrgebots nach außen ziehen
    - Warten, bis der äußere Streifen leer ist
    = Neben Ihnen biegen andere gleichzeitig ab. Wechseln Sie erst danach, mit Blinker und Schulterblick.
question-de-signal_timing =
    Sie wollen in eine Tankstelle direkt hinter einer Einmündung von rechts. Dort wartet ein Auto. Wann blinken Sie?
    + Erst auf Höhe der Einmündung
    - Schon weit vor der Einmündung
    - Gar nicht
    = Bei zu frühem Blinken glaubt der Wartende, Sie bögen in seine Straße ab, und fährt los.
question-de-signal_needed =
    Wobei müssen Sie blinken?
    + Beim Anfahren vom Fahrbahnrand
    + Beim Abbiegen von einer reinen Abbiegespur
    - In einer scharfen Kurve ohne Abzweigung
    = Auch Fußgänger und Querverkehr müssen Ihre Absicht erkennen, und die sehen die Pfeile auf Ihrer Spur nicht.
question-de-move_off =
    Sie blinken, um vom Fahrbahnrand anzufahren. Von hinten naht ein Radfahrer. Was gilt?
    + Ich muss ihn vorbeilassen
    - Er muss mich einlassen
    - Ich darf losfahren, wenn er noch ausweichen kann
    = Der fließende Verkehr hat Vorrang. Der Blinker kündigt nur an und gibt kein Recht.
question-de-driveway_out =
    Sie fahren aus einer Hofeinfahrt. Mauern verdecken den Gehweg. Was tun Sie?
    + Mich nötigenfalls einweisen lassen
    + Blinken, bevor ich einfahre
    - Hupen und dann bis zum Bordstein vorrollen
    = Sie müssen jede Gefährdung ausschließen. Auf dem Gehweg können Kinder mit dem Rad kommen.
question-de-driveway_in =
    Sie wollen bei regem Verkehr rechts in Ihre Einfahrt abbiegen. Was beachten Sie?
    + Nachfolgende rechnen hier nicht mit einem Abbieger
    + Radfahrer und Fußgänger neben der Fahrbahn gehen vor
    - Blinken muss ich hier nicht
    = Blinken Sie früh und bremsen Sie allmählich. Beim Abbiegen in ein Grundstück gilt die höchste Sorgfalt.
question-de-u_turn =
    Sie sind auf einer stark befahrenen Hauptstraße in die falsche Richtung unterwegs. Wie kehren Sie am sichersten um?
    + Ich fahre um den Block
    - Ich wende langsam in drei Zügen mit Warnblinklicht
    - Ich fahre vorwärts in eine Einfahrt und setze auf die Straße zurück
    = Beim Wenden und Rückwärtsfahren müssen Sie jede Gefährdung ausschließen. Im dichten Verkehr gelingt das kaum.
question-de-reverse_swing =
    Sie parken rückwärts am rechten Rand ein und schlagen das Lenkrad ein. Was geschieht?
    + Die Front schwenkt nach links in die Fahrbahn
    - Das Heck schwenkt zuerst nach links in die Fahrbahn
    - Die Vorderräder folgen der Spur der Hinterräder
    = Schauen Sie deshalb vor dem Einschlagen nach vorn und links hinten, ob jemand vorbeifährt.
question-de-ring_island =
    Was ist in einem so beschilderten Kreisverkehr verboten?
    + Mit dem Pkw über die flache Mittelinsel zu fahren
    + Zum Aussteigenlassen zu halten
    - Eine zweite Runde zu fahren
    = Die Insel dürfen nur Fahrzeuge überfahren, die sonst wegen ihrer Größe nicht herumkämen.
question-de-hill_start =
    Wie fahren Sie mit einem Schaltwagen ohne Anfahrhilfe am Berg an?
    + Die Feststellbremse lösen, wenn die Kupplung greift
    - Erst die Bremse lösen und dann langsam einkuppeln
    - Im zweiten Gang mit viel Gas
    = Am Schleifpunkt hält der Motor das Auto, sodass es nicht zurückrollt.
question-de-passing_place =
    Auf einer einspurigen Straße kommt Ihnen ein Gespann entgegen. Direkt hinter Ihnen liegt eine Ausweichbucht. Was tun Sie?
    + In die Bucht zurücksetzen
    - Stehen bleiben und warten
    - Langsam auf das weiche Bankett ausweichen
    = Zurücksetzen sollte, wem es leichter fällt. Ein unbefestigter Rand kann nachgeben.
question-de-trailer_corner =
    Sie biegen mit einem Wohnanhänger rechts ab. Was beachten Sie?
    + Er läuft in einem engeren Bogen als das Auto
    + Sein Heck kann nach links ausschwenken
    - Seine Räder folgen genau meiner Spur
    = Fahren Sie den Bogen weiter, und behalten Sie Bordstein und Radfahrer im rechten Spiegel.
question-de-trailer_reverse =
    Sie setzen mit einem einachsigen Anhänger zurück. Er soll nach rechts laufen. Wie beginnen Sie?
    + Ich lenke zunächst nach links
    - Ich lenke zunächst nach rechts
    - Ich bremse ihn mit seiner Feststellbremse an
    = Der Anhänger knickt entgegen dem Lenkeinschlag ab. Lenken Sie dann früh zurück, damit er nicht einknickt.
question-de-trailer_overtake =
    Was ändert sich beim Überholen, wenn Sie einen Anhänger ziehen?
    + Ich brauche eine viel längere freie Strecke
    + Ich darf erst später wieder einscheren
    - Ich darf das Gespann-Limit dafür kurz überschreiten
    = Das Gespann beschleunigt schlechter, ist länger und darf kaum schneller fahren als ein Lkw.
question-de-side_gap_parked =
    Links kommt Gegenverkehr, rechts parken Autos. Für eine Türbreite Abstand reicht der Platz nicht. Was tun Sie?
    + Das Tempo stark verringern oder in einer Lücke warten
    - Die Engstelle möglichst schnell hinter mich bringen
    - Den rechten Spiegel einklappen
    = Fehlenden Seitenabstand können Sie nur durch weniger Tempo ausgleichen.
question-de-bus_hazards =
    Ein Linienbus steht mit Warnblinklicht an der Haltestelle. Wie dürfen Sie vorbeifahren?
    + Nur mit Schrittgeschwindigkeit
    + Mit so viel Abstand, dass niemand gefährdet wird
    - Im Gegenverkehr vorsichtig mit 30 km/h
    = Schrittgeschwindigkeit gilt auch für den Gegenverkehr auf derselben Fahrbahn.
question-de-bus_approaching =
    Ein Schulbus vor Ihnen schaltet das Warnblinklicht ein und rollt auf die Haltestelle zu. Was gilt?
    + Ich darf nicht überholen
    - Ich darf ihn mit Schrittgeschwindigkeit überholen
    - Ich muss bis zur Abfahrt warten
    = Solange er fährt, gilt ein Überholverbot. Steht er, dürfen Sie mit Schrittgeschwindigkeit vorbei.
question-de-bus_leaving =
    Vor Ihnen blinkt ein Linienbus, um von der Haltestelle abzufahren. Was tun Sie?
    + Ihn abfahren lassen und nötigenfalls warten
    - Noch vor ihm vorbeifahren
    - Nur innerorts warten
    = Linien- und Schulbussen ist das Abfahren von gekennzeichneten Haltestellen zu ermöglichen, auch außerorts.
question-de-bus_divided =
    Jenseits eines begrünten Mittelstreifens hält ein Bus mit Warnblinklicht. Was gilt auf Ihrer Fahrbahn?
    + Ich darf aufmerksam weiterfahren
    - Ich muss Schrittgeschwindigkeit fahren
    - Ich muss anhalten
    = Das Schritttempo gilt für den Gegenverkehr nur auf derselben Fahrbahn. Mit eiligen Fahrgästen müssen Sie trotzdem rechnen.
question-de-tram_stop =
    Eine Straßenbahn hält in der Straßenmitte. Fahrgäste steigen über Ihren Fahrstreifen ein und aus. Was tun Sie?
    + Warten, solange ich jemanden behindern würde
    + Danach mit Schrittgeschwindigkeit rechts vorbeifahren
    - Langsam zwischen den Fahrgästen hindurchrollen
    = Fahrgäste dürfen weder gefährdet noch behindert werden. Bis die Türen schließen, können Nachzügler kommen.
question-de-zebra =
    Was gilt am Fußgängerüberweg?
    + Wer erkennbar queren will, darf zuerst
    + Ich darf nicht überholen
    - Ich muss immer anhalten
    = Fahren Sie mit mäßiger Geschwindigkeit heran, wenn jemand queren möchte. Ein Handzeichen braucht er nicht zu geben.
question-de-zebra_who =
    Wer hat hier Vorrang vor Ihnen?
    + Jemand, der sein Fahrrad schiebt
    + Jemand im Elektrorollstuhl
    - Ein fahrender E-Scooter
    = Der Vorrang gilt für Fußgänger und Rollstuhlfahrer. Gefährden dürfen Sie natürlich auch die anderen nicht.
question-de-zebra_queue =
    Der Verkehr stockt. Hinter dem Zebrastreifen ist nur für ein halbes Auto Platz. Was tun Sie?
    + Davor warten, auch wenn niemand queren will
    - Bis zum Vordermann aufrücken
    - Nur warten, wenn jemand quert
    = Sie dürfen nicht auf den Überweg fahren, wenn Sie auf ihm warten müssten.
question-de-cyclist_gap =
    Welchen Seitenabstand müssen Sie beim Überholen eines Radfahrers mindestens halten?
    + Innerorts 1,5 m
    + Außerorts 2 m
    - Bei Tempo 30 genügt 1 m
    = Ist die Straße dafür zu schmal, dürfen Sie nicht überholen. Dasselbe gilt bei Fußgängern und E-Scootern.
question-de-cycle_path =
    Sie biegen rechts über einen Radweg ab. Was müssen Sie tun?
    + Geradeaus fahrende Radfahrer und E-Scooter durchlassen
    + Unmittelbar vorher über die Schulter schauen
    - Schräg auf dem Radweg anhalten
    = Radfahrer nähern sich im toten Winkel, auf manchen Wegen aus beiden Richtungen.
question-de-living_street =
    Was gilt im verkehrsberuhigten Bereich?
    + Kinder dürfen überall spielen
    + Fußgänger dürfen die ganze Straße nutzen
    - Ich darf überall parken
    = Sie fahren Schrittgeschwindigkeit und warten, wenn nötig. Geparkt wird nur auf gekennzeichneten Flächen.
question-de-children =
    Bei diesem Zeichen spielen Kinder auf dem Gehweg. Womit müssen Sie rechnen?
    + Dass eines unachtsam auf die Fahrbahn läuft
    + Dass sie mein Tempo falsch einschätzen
    - Dass sie sicher stehen bleiben
    = Sie müssen so langsam und bremsbereit fahren, dass eine Gefährdung von Kindern ausgeschlossen ist.
question-de-children_split =
    Zwei Kinder sind gerade über die Straße gerannt. Ein drittes steht noch am Bordstein. Was erwarten Sie?
    + Es läuft den anderen nach
    + Eines der beiden kehrt um
    - Es wartet zuverlässig
    = Der Drang zur Gruppe ist stärker als jede gelernte Regel. Bremsen Sie so, dass Sie sofort stehen können.
question-de-child_wave =
    Ein Kind wartet abseits eines Überwegs am Bordstein. Sie haben angehalten, aber es kommt Gegenverkehr. Was ist richtig?
    + Kein Zeichen zum Losgehen geben
    - Es freundlich hinüberwinken
    - Mit der Lichthupe zeigen, dass ich warte
    = Kinder vertrauen dem Wink und schauen nicht mehr in die andere Richtung.
question-de-child_cyclists =
    Wo müssen Sie mit Rad fahrenden Kindern rechnen?
    + Mit Neunjährigen auf dem Gehweg oder der Fahrbahn
    + Mit Sechsjährigen samt radelndem Elternteil auf dem Gehweg
    - Auf dem Gehweg nur mit Kindern, die schieben
    = Bis zum achten Geburtstag gehören sie auf den Gehweg oder einen baulich getrennten Radweg. Bis zum zehnten dürfen sie den Gehweg nutzen.
question-de-child_wobble =
    Vor Ihnen radelt ein Kind auf der Fahrbahn und schaut über die linke Schulter. Was erwarten Sie?
    + Es zieht dabei nach links
    + Es biegt gleich ohne Handzeichen ab
    - Es hat mich gesehen und macht Platz zum Überholen
    = Kinder können beim Umschauen die Spur schlecht halten. Bleiben Sie dahinter, bis klar ist, was es vorhat.
question-de-school_run =
    Sie bringen ein Kind zur Schule. Wie lassen Sie es aussteigen?
    + Immer zur Gehwegseite
    - In zweiter Reihe mit Warnblinklicht direkt am Tor
    - Kurz vor dem Zebrastreifen
    = Haltende Autos vor Tor und Überweg verdecken andere Kinder. Halten Sie lieber ein Stück entfernt.
question-de-crossing_patrol =
    Schülerlotsen treten mit ihrer Kelle an den Bordstein. Wie verhalten Sie sich?
    + Rechtzeitig anhalten
    + Erst anfahren, wenn auch die Lotsen die Fahrbahn verlassen haben
    - Noch schnell vorbeifahren
    = Die Lotsen zeigen an, dass Kinder queren. Deren Gefährdung müssen Sie ausschließen.
question-de-white_cane =
    Woran erkennen Sie einen blinden oder stark sehbehinderten Fußgänger?
    + Am Hund im weißen Führgeschirr
    + An gelben Armbinden mit drei schwarzen Punkten
    - An einer orangefarbenen Weste mit Reflexstreifen
    = Auch der weiße Stock ist ein solches Zeichen. Blickkontakt und Winken helfen dann nicht.
question-de-elderly_turn_back =
    Eine Frau mit Rollator hat die Fahrbahnmitte erreicht und zögert. Womit rechnen Sie?
    + Sie kann umkehren
    + Sie hat mich vielleicht weder gehört noch gesehen
    - Sie lässt mich sicher durch
    = Gegenüber älteren und hilfsbedürftigen Menschen müssen Sie jede Gefährdung ausschließen. Halten Sie mit Abstand an.
question-de-wheelchair_kerb =
    Ein Rollstuhlfahrer quert vor Ihnen. Auf der anderen Seite ist der Bordstein hoch. Was erwarten Sie?
    + Er bleibt länger auf der Fahrbahn und sucht eine Absenkung
    - Er ist so schnell drüben wie ein Fußgänger
    - Er muss mir Platz machen
    = Eine hohe Kante kann ihn aufhalten oder zurückrollen lassen. Fahren Sie erst, wenn die Fahrbahn frei ist.
question-de-phone_walker =
    Ein Fußgänger mit Kopfhörern schaut aufs Handy und geht auf Ihre Fahrbahn zu. Was ist richtig?
    + Bremsen
    + Hupen, wenn er sonst vor mein Auto läuft
    - Das Tempo halten und mit der Lichthupe warnen
    = Bei Gefahr ist die Hupe erlaubt. Sie ersetzt aber nie das Bremsen, denn vielleicht hört er sie nicht.
question-de-walkers_rural =
    Auf einer Landstraße ohne Gehweg kommen Ihnen auf Ihrer Seite Wanderer entgegen. Gleichzeitig naht Gegenverkehr. Was ist richtig?
    + Ich warte den Gegenverkehr ab
    - Die Wanderer gehen auf der falschen Seite
    - Ich fahre dicht vorbei
    = Außerorts gehen Fußgänger am linken Rand, also Ihnen entgegen. Sie brauchen reichlich Seitenabstand.
question-de-pedelec =
    Eine ältere Radfahrerin kommt Ihnen aufrecht und gemächlich tretend entgegen. Sie wollen links abbiegen. Was bedenken Sie?
    + Mit Elektromotor kann sie 25 km/h fahren
    - An der Trittfrequenz erkenne ich ihr Tempo
    - Mit Motor müsste ihr Rad ein Kennzeichen tragen
    = Pedelecs sehen aus wie Fahrräder und sind oft viel früher da als erwartet.
question-de-scooter =
    Vor Ihnen fährt ein E-Scooter auf holpriger Fahrbahn. Was beachten Sie?
    + Die kleinen Räder können ihn leicht stürzen lassen
    + Der Fahrer zeigt das Abbiegen womöglich nicht an
    - Zum Überholen genügt weniger Abstand als beim Fahrrad
    = Einhändig ist ein E-Scooter kaum zu halten. Der Mindestabstand ist derselbe wie bei Radfahrern.
question-de-cyclist_parked =
    Ein Radfahrer vor Ihnen nähert sich einem am Rand parkenden Auto. Was tun Sie?
    + Zurückbleiben und ihm Platz zum Ausscheren lassen
    - Vorher noch rasch überholen
    - Langsam neben ihm bleiben, bis er anhält
    = Radfahrer weichen oft ohne Umschauen aus und brauchen zusätzlich Abstand zu den Autotüren.
question-de-cycle_path_ends =
    Der Radweg neben Ihnen endet und wird auf die Fahrbahn geführt. Ein Radfahrer ist kurz vor dieser Stelle. Was ist richtig?
    + Ich rechne damit, dass er ohne Blick einfährt
    + Ich vermeide es, dort neben ihm zu sein
    - Ich halte mich scharf rechts
    = Auch wenn er warten müsste: Bei einem Zusammenstoß ist er ungeschützt.
question-de-cyclists_abreast =
    Zwei Radfahrer fahren nebeneinander auf der Fahrbahn, obwohl es einen Radweg ohne blaues Schild gibt. Was ist richtig?
    + Sie müssen diesen Radweg nicht benutzen
    + Nebeneinander ist erlaubt, solange es niemanden behindert
    - Ich darf sie mit der Hupe auf den Radweg hinweisen
    = Benutzungspflichtig sind nur Radwege mit dem runden blauen Zeichen.
question-de-cyclist_filtering =
    Sie warten auf dem rechten Fahrstreifen an dieser Ampel. Was gilt für Radfahrer hinter Ihnen?
    + Sie dürfen bei genug Platz vorsichtig rechts vorbei
    - Sie müssen sich hinten anstellen
    - Sie dürfen nur vorbei, wenn ich nicht rechts blinke
    = Schauen Sie deshalb vor dem Anfahren und Abbiegen nach rechts. Dort kann inzwischen jemand stehen.
question-de-cyclist_left =
    Eine Radfahrerin vor Ihnen streckt den linken Arm aus, ordnet sich zur Mitte ein und fasst wieder an den Lenker. Was gilt?
    + Sie will weiterhin links abbiegen
    + Ich darf bei genug Abstand rechts vorbei
    - Ohne Handzeichen darf ich sie wieder links überholen
    = Zum Bremsen und Lenken braucht sie beide Hände. Ihre Position zeigt die Absicht.
question-de-cycle_group =
    Zwanzig Radfahrer queren als geschlossener Verband Ihre Straße. Ihre Ampel wird grün, bevor die letzten durch sind. Was gilt?
    + Ich lasse alle durch
    - Ich darf langsam in die nächste Lücke fahren
    - Die hinteren müssen anhalten
    = Mehr als 15 Radfahrer dürfen einen Verband bilden. Er zählt wie ein Fahrzeug und darf nicht unterbrochen werden.
question-de-cargo_bike =
    Warum ist ein Lastenrad mit Kindern in der vorderen Kiste an Einmündungen besonders gefährdet?
    + Die Kiste ragt heraus, bevor der Fahrer etwas sieht
    + Die niedrige Kiste verschwindet hinter parkenden Autos
    - Es muss auch von rechts kommend warten
    = Rechnen Sie vor dem Radfahrer noch mit einem langen Vorbau, und hinter ihm mit einem Kinderanhänger.
question-de-cyclist_rails =
    Ein Radfahrer vor Ihnen nähert sich Schienen, die die Straße schräg kreuzen. Was erwarten Sie?
    + Einen Schlenker, um sie steiler zu queren
    - Dass er absteigen muss und Platz macht
    - Eine besonders gerade Linie
    = Im spitzen Winkel gerät das Vorderrad in die Rille. Überholen Sie erst dahinter.
question-de-moped =
    Außerorts sehen Sie weit vor sich einen Roller mit kleinem Versicherungskennzeichen. Was bedenken Sie?
    + Ich hole viel schneller auf als bei einem Motorrad
    - Er wird etwa mein Tempo fahren
    - Er muss auf das Bankett ausweichen, wenn ich überholen will
    = Solche Fahrzeuge fahren meist nur 25 oder 45 km/h. Bremsen Sie früh, wenn Gegenverkehr das Überholen verhindert.
question-de-skaters =
    Für wen gelten die Regeln für Fußgänger?
    + Für Inlineskater
    + Für Kinder auf Tretrollern
    - Für Reiter
    = Skates und Roller ohne Motor sind keine Fahrzeuge, aber viel schneller als Gehende. Für Reiter gelten die Regeln des Fahrverkehrs.
question-de-quiet_car =
    Sie fahren mit einem Elektroauto langsam durch eine Wohnstraße. Was bedenken Sie?
    + Fußgänger hören mich womöglich zu spät
    - Das künstliche Fahrgeräusch warnt jeden zuverlässig
    - Ich soll vor jedem Fußgänger kurz hupen
    = Viele verlassen sich beim Queren auf ihr Gehör. Im Umgebungslärm geht auch das Warngeräusch unter.
question-de-puddle =
    Neben einer Haltestelle mit Wartenden steht eine große Pfütze. Ausweichen können Sie nicht. Was tun Sie?
    + Langsam hindurchrollen
    - Hupen und durchfahren
    - Erst in der Pfütze bremsen
    = Sie dürfen niemanden mehr als unvermeidbar belästigen. Außerdem kann die Pfütze ein Schlagloch verbergen.
question-de-corridor =
    Auf dreistreifiger Autobahn stockt der Verkehr. Wie entsteht die Rettungsgasse?
    + Der linke Fahrstreifen weicht nach links aus
    + Der mittlere weicht nach rechts aus
    - Der mittlere weicht nach links aus
    = Die Gasse liegt immer zwischen dem äußerst linken Streifen und dem daneben, gleich wie viele es sind.
question-de-corridor_when =
    Wann müssen Sie eine Rettungsgasse bilden?
    + Sobald der Verkehr auf der Autobahn nur noch Schritttempo fährt
    + Auch im Stau außerorts bei zwei Fahrstreifen je Richtung
    - Erst bei Blaulicht und Einsatzhorn
    = Steht der Verkehr erst dicht an dicht, fehlt der Platz zum Rangieren.
question-de-corridor_after =
    Ein Rettungswagen ist durch die Rettungsgasse gefahren. Was tun Sie?
    + Am Rand bleiben, bis der Verkehr wieder fließt
    - In die Mitte meines Fahrstreifens zurückkehren
    - Ihm mit Abstand bis zur nächsten Ausfahrt folgen
    = Feuerwehr, Polizei und Abschleppdienst kommen oft erst Minuten später.
question-de-motorway_bans =
    Was ist hinter diesem Zeichen verboten?
    + Auf dem Seitenstreifen zurückzusetzen
    + Zum Telefonieren auf dem Seitenstreifen zu halten
    - Bei einer Panne auf dem Seitenstreifen auszurollen
    = Halten, Wenden und Rückwärtsfahren sind verboten. Der Seitenstreifen ist für Notfälle.
question-de-motorway_join =
    Sie fahren auf die Autobahn auf. Was gilt auf dem Einfädelungsstreifen?
    + Der durchgehende Verkehr hat Vorfahrt
    + Ich darf schneller fahren als der Verkehr neben mir
    - Es gilt das Reißverschlussverfahren
    = Nutzen Sie die Länge des Streifens zum Beschleunigen, und fädeln Sie in eine Lücke ein.
question-de-join_how =
    Wie fädeln Sie bei flüssigem Verkehr in die Autobahn ein?
    + Zügig auf das Tempo des rechten Fahrstreifens beschleunigen
    - Am Anfang des Streifens anhalten und eine Lücke abwarten
    - In einem Zug bis auf den linken Fahrstreifen ziehen
    = Je kleiner der Tempounterschied, desto kleiner darf die Lücke sein. Bleiben Sie danach erst einmal rechts.
question-de-let_join =
    Sie fahren rechts auf der Autobahn. Voraus will ein Lkw einfädeln. Was ist richtig?
    + Ich darf nach links wechseln, wenn dort frei ist
    - Ich muss bremsen und ihn einlassen
    - Der linke Fahrstreifen muss mir dafür Platz machen
    = Platz zu machen ist freundlich, aber freiwillig. Der Wechsel darf niemanden gefährden.
question-de-motorway_who =
    Welche Kraftfahrzeuge dürfen die Autobahn benutzen?
    + Solche, die bauartbedingt mehr als 60 km/h fahren
    - Schon solche mit bauartbedingt 45 km/h
    - Nur solche, die bauartbedingt mindestens 80 km/h fahren
    = Das ist eine Anforderung an das Fahrzeug und keine Mindestgeschwindigkeit.
question-de-right_pass =
    Wann dürfen Sie auf der Autobahn rechts schneller fahren als links?
    + Wenn sich auf beiden Streifen Schlangen gebildet haben
    + Wenn links eine Schlange steht und ich langsam vorbeirolle
    - Wenn jemand den mittleren Streifen nicht räumt und ich nicht wechsle
    = Sonst wird links überholt. Weitere Ausnahmen gelten auf Einfädelungsstreifen und auf abgehenden Fahrstreifen hinter einer breiten Leitlinie.
question-de-motorway_exit =
    Wie verlassen Sie die Autobahn?
    + Rechtzeitig vor der Ausfahrt blinken
    + Vor der Kurve das Tempo am Tacho prüfen
    - Schon auf der durchgehenden Fahrbahn kräftig bremsen
    = Bremsen Sie erst auf dem Ausfädelungsstreifen. Nach schneller Fahrt unterschätzen Sie Ihr Tempo, und die Kurve ist oft eng.
question-de-exit_lane_speed =
    Sie sind auf dem Ausfädelungsstreifen. Links neben Ihnen fährt ein Lkw mit 80 km/h. Was gilt?
    + Ich darf nicht schneller fahren als er
    - Ich darf zügig vorbei
    - Ich muss ihn vor mir einlassen
    = Auf dem Ausfädelungsstreifen dürfen Sie nur überholen, wenn der durchgehende Verkehr stockt oder steht.
question-de-diverging_lanes =
    Vor einem Autobahnkreuz trennt eine breite Leitlinie die abgehenden Fahrstreifen ab. Was gilt rechts von ihr?
    + Ich darf schneller fahren als der durchgehende Verkehr
    - Ich darf nicht mehr nach links zurück
    - Es gelten automatisch höchstens 80 km/h
    = Für Abbieger ist das vom Beginn der breiten Leitlinie an erlaubt. Rechnen Sie mit späten Wechslern.
question-de-missed_exit =
    Sie bemerken Ihre Ausfahrt erst, als Sie auf dem linken Fahrstreifen fast daneben sind. Was tun Sie?
    + Bis zur nächsten weiterfahren
    - Blinken, bremsen und hinüberziehen
    - Auf der Sperrfläche halten und eine Lücke abwarten
    = Der Umweg kostet Minuten. Ein Schwenk über alle Fahrstreifen lässt anderen keine Zeit zu reagieren.
question-de-jam_end =
    Hinter einer Kuppe taucht ein Stauende auf. Was tun Sie?
    + Das Warnblinklicht einschalten
    + Mit Abstand zum Vordermann halten und den Spiegel beobachten
    - Möglichst spät bremsen
    = Frühes Bremsen und Warnen gibt den Nachfolgenden Zeit. Der Abstand lässt Ihnen einen Ausweg.
question-de-jam_shoulder =
    Sie stehen im Stau, 500 m vor Ihrer Ausfahrt. Wann dürfen Sie den Seitenstreifen nutzen?
    + Wenn Verkehrszeichen ihn freigeben
    + Wenn die Polizei es anweist
    - Wenn ich mit Warnblinklicht Schritttempo fahre
    = Er gehört nicht zur Fahrbahn und muss für Pannenfahrzeuge frei bleiben.
question-de-shoulder_open =
    Ein blaues Schild gibt den Seitenstreifen als Fahrstreifen frei. Was gilt?
    + Ich darf die durchgehende Randlinie überfahren
    + Das Rechtsfahrgebot schließt ihn ein
    - Er ist nur für Lkw und für Ausfahrende gedacht
    = Er wird dann wie ein rechter Fahrstreifen befahren, bis ein Zeichen die Räumung anordnet.
question-de-jam_walk =
    Nach einer Vollsperrung steht der Verkehr seit einer halben Stunde. Was ist erlaubt?
    + Den Motor abzustellen und dann das Handy zu benutzen
    - Auszusteigen und nach vorn zu gehen
    - Vorsichtig zu wenden und zur letzten Auffahrt zurückzufahren
    = Die Autobahn dürfen Sie auch im Stau nicht betreten. Gewendet wird nur auf Weisung der Polizei.
question-de-middle_lane =
    Die Autobahn hat drei Fahrstreifen je Richtung. Wann dürfen Sie auf dem mittleren bleiben?
    + Wenn rechts hin und wieder ein Fahrzeug fährt
    - Ab Richtgeschwindigkeit immer
    - Wenn der linke zum Überholen frei bleibt
    = Sie müssen nicht in jede Lücke. Ist rechts aber auf längerer Strecke frei, gilt das Rechtsfahrgebot.
question-de-trailer_left_lane =
    Sie ziehen einen Anhänger auf einer Autobahn mit drei Fahrstreifen je Richtung. Welche dürfen Sie zum Überholen nutzen?
    + Nur den mittleren
    - Den mittleren und kurz den linken
    - Gar keinen
    = Ab drei Fahrstreifen ist der linke außerorts für Gespanne und für Lkw über 3,5 t gesperrt.
question-de-advisory_speed =
    Was bedeutet die Richtgeschwindigkeit auf Autobahnen?
    + Schneller zu fahren ist bei guten Bedingungen nicht verboten
    + Wer schneller fährt, kann bei einem Unfall mithaften
    - Ich soll sie auch bei Regen nicht unterschreiten
    = Sie ist eine Empfehlung für gute Bedingungen. Wäre der Unfall mit ihr vermeidbar gewesen, droht eine Mithaftung auch ohne Verschulden.
question-de-closing_speed =
    Sie fahren 110 km/h und wollen einen Lkw überholen. Im Spiegel sehen Sie weit hinten ein Auto auf dem linken Streifen. Was tun Sie?
    + Mehrmals hinsehen, um sein Tempo abzuschätzen
    + Im Zweifel hinter dem Lkw bleiben
    - Blinken und gleich ausscheren
    = Ein Auto mit 200 km/h holt in jeder Sekunde 25 m auf. Ein einzelner Blick zeigt das nicht.
question-de-lorry_pulls_out =
    Sie fahren auf dem linken Fahrstreifen. Rechts voraus schließt ein Lkw immer dichter auf einen anderen auf. Was erwarten Sie?
    + Er schert gleich aus
    - Er lässt mich erst vorbei
    - Ohne Blinker bleibt er rechts
    = Lkw-Fahrer geben ungern Schwung ab und blinken oft erst beim Ausscheren. Gehen Sie vom Gas.
question-de-both_to_middle =
    Sie wollen vom rechten auf den mittleren von drei Fahrstreifen wechseln. Worauf achten Sie?
    + Auf Fahrzeuge, die von links in dieselbe Lücke wollen
    + Auf den toten Winkel
    - Darauf, erst beim Hinüberlenken zu blinken
    = Wer links überholt hat, kehrt oft im selben Moment zurück. Frühes Blinken warnt ihn.
question-de-pushed_left =
    Während Sie eine Lkw-Kolonne überholen, drängelt hinter Ihnen jemand mit Lichthupe. Was tun Sie?
    + Weiter überholen und in einer großen Lücke einscheren
    - Sofort zwischen zwei dicht fahrende Lkw einscheren
    - Warnend die Bremse antippen
    = Lassen Sie sich weder zu einem riskanten Wechsel noch zu einer Belehrung verleiten.
question-de-wrong_way_warning =
    Das Radio meldet einen Falschfahrer auf Ihrem Autobahnabschnitt. Wie verhalten Sie sich?
    + Rechts fahren und nicht überholen
    + Das Tempo verringern
    - Auf dem Fahrstreifen anhalten
    = Falschfahrer halten sich meist an ihr Rechts, also Ihren linken Streifen. Behalten Sie den Seitenstreifen als Ausweg im Blick.
question-de-wrong_way_self =
    Sie merken, dass Sie selbst falsch auf die Autobahn aufgefahren sind. Was tun Sie?
    + Mit Licht und Warnblinklicht am nächsten Rand halten
    + Hinter der Schutzplanke den Notruf wählen
    - Eine Lücke abwarten und vorsichtig wenden
    = Beim Wenden stünden Sie quer vor schnellem Verkehr. Die Polizei holt Sie sicher heraus.
question-de-roadworks_narrow =
    In einer Autobahnbaustelle sind die Fahrstreifen sehr schmal. Wie fahren Sie?
    + Versetzt zu den anderen
    - Mit dem Blick auf die Trennwand neben mir
    - Dicht hinter dem Vordermann
    = Versetzt hat jeder Platz zur Seite. Schauen Sie weit voraus, denn Sie lenken dorthin, wohin Sie blicken.
question-de-roadworks_crossover =
    Der Verkehr wird in einer Baustelle auf die Gegenfahrbahn übergeleitet. Womit rechnen Sie dort?
    + Lkw und Gespanne geraten über ihre Spur hinaus
    + Die Fahrbahn ist uneben
    - Die Verschwenkung bietet mehr Platz zum Überholen
    = Lange Fahrzeuge schneiden die Verschwenkung. Fahren Sie dort nicht neben ihnen.
question-de-expressway =
    Was gilt auf einer Kraftfahrstraße, beschildert mit weißem Auto auf Blau?
    + Wenden und Halten sind verboten
    + Es kann Kreuzungen und Ampeln geben
    - Es gibt nie ein allgemeines Tempolimit
    = Viele Autobahnregeln gelten auch hier. Das Tempo richtet sich aber nach Ortslage und Ausbau der Straße.
question-de-diversion_u =
    Wozu dienen blaue Schilder mit einem „U“ und einer Nummer?
    + Sie führen bei Bedarf zu einer späteren Auffahrt
    - Sie zeigen Stellen, an denen ich wenden darf
    - Sie müssen bei jedem Stau befolgt werden
    = Die Bedarfsumleitung verbindet zwei Anschlussstellen über andere Straßen. Folgen Sie immer derselben Nummer.
question-de-motorway_breakdown =
    Sie stehen mit einer Panne auf dem Seitenstreifen. Wie schützen Sie sich und Ihre Mitfahrer?
    + Mit Warnweste nach rechts aussteigen
    + Hinter der Schutzplanke warten
    - Angeschnallt im Auto warten, bis Hilfe kommt
    = Fahrzeuge auf dem Seitenstreifen werden immer wieder gerammt, oft von Lkw.
question-de-emergency_phone =
    Sie haben auf der Autobahn eine Panne und kein Handy. Wie finden Sie die nächste Notrufsäule?
    + Ich folge den Pfeilen auf den Leitpfosten
    - Ich gehe immer in Fahrtrichtung
    - Ich quere die Fahrbahn, wenn drüben eine zu sehen ist
    = Die kleinen schwarzen Pfeile weisen zur näheren Säule. Gehen Sie möglichst hinter der Schutzplanke.
question-de-lost_load =
    Auf der Autobahn fällt Ihnen ein Koffer vom Dach. Was tun Sie?
    + An sicherer Stelle halten und die Polizei rufen
    - Eine Lücke abwarten und ihn von der Fahrbahn holen
    - Auf dem Fahrstreifen davor anhalten
    = Zu Fuß unterschätzen Sie das Tempo der Autos. Die Polizei warnt den Verkehr und sichert die Bergung.
question-de-service_area =
    Sie fahren von der Autobahn auf einen Rastplatz. Womit rechnen Sie?
    + Mit Lkw, die schon in der Zufahrt parken
    + Mit Fußgängern zwischen den Fahrzeugen
    - Mit einer geraden Zufahrt ohne Hindernisse
    = Vor allem nachts stehen dort oft unbeleuchtete Lkw. Bauen Sie das Tempo schon auf dem Ausfädelungsstreifen ab.
question-de-motorway_prepare =
    Was erledigen Sie vor einer langen Autobahnfahrt?
    + Reifendruck und Ölstand prüfen
    + Tank- oder Ladestopps planen
    - Etwas Luft ablassen
    = Zu weiche Reifen überhitzen bei hohem Tempo. Ein leerer Tank ist eine vermeidbare und gefährliche Panne.
question-de-fog_50 =
    Nebel verringert die Sicht auf unter 50 m. Was gilt?
    + Ich darf höchstens 50 km/h fahren
    + Ich darf die Nebelschlussleuchte einschalten
    - Auf der Autobahn sind bis zu 80 km/h erlaubt
    = Beides gilt auf allen Straßen. Die Leitpfosten stehen außerorts in der Regel 50 m auseinander.
question-de-winter_tyres =
    Wann muss Ihr Pkw Winterreifen haben?
    + Bei Schneematsch, auch im April
    + Bei Reifglätte
    - Stets von Oktober bis Ostern
    = Die Pflicht richtet sich nach dem Straßenzustand, nicht nach dem Kalender.
question-de-alpine_symbol =
    Welche Bereifung erfüllt bei Schneeglätte die Vorschrift?
    + Ganzjahresreifen mit Alpine-Symbol
    - Reifen, die nur mit „M+S“ gekennzeichnet sind
    - Winterreifen auf der Antriebsachse und Sommerreifen auf der anderen
    = Alle vier Räder brauchen das Alpine-Symbol, einen Berg mit Schneeflocke. „M+S“ allein genügt seit Oktober 2024 nicht mehr.
question-de-dip =
    Wann müssen Sie abblenden?
    + Wenn mir ein Radfahrer entgegenkommt
    + Wenn ich dicht hinter einem Fahrzeug fahre
    - Wenn ich auf leerer Landstraße an Leitpfosten vorbeifahre
    = Fernlicht blendet jeden Entgegenkommenden und über die Spiegel auch den Vordermann.
question-de-tunnel =
    Was ist im Tunnel richtig?
    + Abblendlicht, auch bei guter Beleuchtung
    + Die Sonnenbrille vor der Einfahrt absetzen
    - Tagfahrlicht allein
    = Die Augen brauchen Sekunden, um sich umzustellen. Mit Tagfahrlicht bleibt das Heck oft dunkel.
question-de-rear_fog_rain =
    Starker Regen behindert die Sicht erheblich. Welche Leuchten dürfen Sie einschalten?
    + Die Nebelscheinwerfer
    + Das Abblendlicht
    - Die Nebelschlussleuchte
    = Die Nebelschlussleuchte ist nur bei Nebel mit weniger als 50 m Sicht erlaubt, denn sie blendet stark.
question-de-auto_lights =
    Sie fahren tagsüber in Nebel. Der Lichtschalter steht auf Automatik. Was tun Sie?
    + Das Abblendlicht von Hand einschalten
    - Mich auf den Sensor verlassen
    - Das Standlicht einschalten
    = Der Sensor misst meist nur die Helligkeit. Im hellen Nebel bleibt Ihr Auto sonst hinten unbeleuchtet.
question-de-dusk =
    Es beginnt zu dämmern, Sie selbst sehen aber noch gut. Welches Licht ist richtig?
    + Abblendlicht
    - Standlicht
    - Tagfahrlicht allein
    = Schon in der Dämmerung ist Licht Pflicht, damit andere Sie sehen. Mit Standlicht allein darf nie gefahren werden.
question-de-beam_lit_street =
    Wo ist Fernlicht erlaubt, wenn es niemanden blendet?
    + In einer unbeleuchteten Dorfstraße
    + Auf der Autobahn
    - Auf einer durchgehend gut beleuchteten Straße außerorts
    = Entscheidend ist die Straßenbeleuchtung, nicht die Ortstafel.
question-de-night_range =
    Sie müssen auf dunkler Landstraße abblenden und sehen nur noch etwa 50 m weit. Was folgt daraus?
    + Ich muss auf dieser Strecke anhalten können
    + 100 km/h sind jetzt zu schnell
    - Das Fernlicht bleibt der Maßstab
    = Aus 100 km/h brauchen Sie selbst mit einer Gefahrbremsung rund 80 m.
question-de-night_walkers =
    Nachts bei Regen spiegeln sich Lichter auf der Straße. Was wird dadurch schwer erkennbar?
    + Dunkel gekleidete Fußgänger
    + Die Fahrbahnmarkierung
    - Die Bremsleuchten des Vordermanns
    = Nasser Asphalt schluckt Ihr eigenes Licht und spiegelt fremdes. Alles Unbeleuchtete verschwindet dazwischen.
question-de-beam_bend =
    Nachts sehen Sie vor einer Kurve den Lichtschein eines Entgegenkommenden. Wann blenden Sie ab?
    + Bevor er auftaucht
    - Sobald er selbst abgeblendet hat
    - Wenn ich seine Scheinwerfer direkt sehe
    = Schon ein kurzer Blick ins Fernlicht nimmt ihm für Sekunden die Sicht, und das mitten in der Kurve.
question-de-fog_follow =
    Im Nebel fahren Sie hinter den Schlussleuchten eines anderen her. Worin liegt die Gefahr?
    + Ich rücke zu dicht auf, um sie nicht zu verlieren
    + Ich übernehme sein zu hohes Tempo
    - Der Nebel lässt mein Tempo höher wirken, als es ist
    = Ohne Bezugspunkte fühlt sich das Tempo eher zu niedrig an. Richten Sie sich nach Tacho und Leitpfosten.
question-de-fog_banks =
    Wo rechnen Sie an einem klaren Herbstmorgen am ehesten mit Nebelbänken?
    + In Flusstälern und feuchten Senken
    - Auf windigen Kuppen
    - In dicht bebauten Innenstädten
    = Kalte, feuchte Luft sammelt sich unten. Die Sicht kann dort schlagartig abreißen.
question-de-first_rain =
    Nach Wochen der Trockenheit beginnt es zu regnen. Was gilt für die Haftung?
    + Sie ist in den ersten Minuten besonders schlecht
    - Sie lässt erst nach, wenn Pfützen stehen
    - Sie steigt zunächst sogar
    = Staub, Öl und Gummi bilden mit dem ersten Wasser einen Schmierfilm.
question-de-aquaplaning_cause =
    Was begünstigt Aquaplaning?
    + Abgefahrenes Profil
    + Breite Reifen
    - Ein niedriger Gang bei gleichem Tempo
    = Der Reifen muss das Wasser verdrängen. Je breiter, flacher und schneller er ist, desto eher schwimmt er auf.
question-de-spray =
    Sie wollen bei starkem Regen auf der Autobahn einen Lkw überholen. Wie bereiten Sie sich vor?
    + Die Wischer vorher schneller stellen
    - Dicht hinter ihm warten, wo die Straße trockener ist
    - Das Fernlicht gegen die Gischt einschalten
    = Neben dem Lkw kann die Gischt Ihnen schlagartig die Sicht nehmen.
question-de-underpass_flood =
    Nach einem Wolkenbruch steht eine Unterführung unter Wasser. Die Tiefe ist nicht zu erkennen. Was tun Sie?
    + Einen anderen Weg nehmen
    - Im ersten Gang langsam hindurchfahren
    - Einem Lkw in seiner Spur folgen
    = Der Motor kann Wasser ansaugen, das Auto aufschwimmen, und Kanaldeckel können fehlen.
question-de-side_wind_where =
    Wo trifft Sie Seitenwind besonders plötzlich?
    + Am Ende einer Lärmschutzwand
    + Auf einer Talbrücke
    - Mitten in einem tiefen Einschnitt
    = Gefährlich ist der Wechsel vom Windschatten ins Freie. Weniger Tempo verringert den Versatz.
question-de-side_wind_lorry =
    Bei starkem Wind von rechts überholen Sie einen Lkw. Wohin zieht Ihr Auto?
    + Im Windschatten nach rechts
    + Vor dem Lkw nach links
    - Im Windschatten nach links
    = Sie lenken unbewusst gegen den Wind. Fällt er weg, fahren Sie auf den Lkw zu, und vor dem Lkw trifft er Sie erneut.
question-de-storm =
    Für Ihre Strecke gilt eine Sturmwarnung. Was ist richtig?
    + Waldstrecken meiden
    + Den leeren Planenanhänger stehen lassen
    - Gegen Böen schneller fahren
    = Äste und Bäume können auf der Straße liegen. Hohe, leichte Anhänger kippen als Erste.
question-de-low_sun_behind =
    Die Sonne steht tief in Ihrem Rücken. Was bedenken Sie?
    + Entgegenkommende sehen mich schlecht
    + Ampelfarben sind schwerer zu unterscheiden
    - Ich bin besonders gut zu sehen
    = Ihr langer Schatten zeigt auf die, die geblendet sind. Sonnenlicht lässt außerdem dunkle Ampelfelder leuchten.
question-de-low_sun_ahead =
    Was hilft gegen Blendung durch tief stehende Sonne?
    + Eine auch innen saubere Frontscheibe
    - Fernlicht
    - Dicht im Schatten des Vordermanns zu fahren
    = Schlieren streuen das Licht zu einem Schleier. Nutzen Sie die Blende, und passen Sie das Tempo der Sicht an.
question-de-leaves =
    Im Herbst liegt Laub auf der Straße, das oben trocken aussieht. Was erwarten Sie?
    + Darunter kann es glitschig sein
    + Es kann Schlaglöcher und Linien verdecken
    - Mit ABS bremse ich darauf wie auf Asphalt
    = Die untere Schicht bleibt tagelang feucht. ABS kann fehlende Haftung nicht ersetzen.
question-de-black_ice_signs =
    Was deutet bei Temperaturen um null auf Glatteis hin?
    + Die Straße glänzt nass, aber die Reifen sprühen nicht
    + Die Lenkung geht auffallend leicht
    - Die Abrollgeräusche werden deutlich lauter
    = Auf Eis wird es leise. Der Boden kann auch dann gefroren sein, wenn das Thermometer leichte Plusgrade zeigt.
question-de-freezing_rain =
    Unterwegs setzt Eisregen ein, und die Straße wird spiegelglatt. Was ist richtig?
    + An sicherer Stelle die Fahrt unterbrechen
    - Mit Winterreifen und halbem Tempo weiterfahren
    - Öfter zur Probe hart bremsen
    = Auf blankem Eis helfen weder Winterreifen noch Elektronik ausreichend. Warten Sie auf den Streudienst.
question-de-snow_start =
    Beim Anfahren auf Schnee drehen die Räder durch. Was hilft?
    + Mit wenig Gas sanft einkuppeln
    + Den zweiten Gang versuchen
    - Mehr Gas geben, bis die Reifen greifen
    = Weniger Kraft am Rad erhält die Haftung. Durchdrehende Reifen polieren den Schnee zu Eis.
question-de-snow_gap =
    Wie fahren Sie auf festgefahrener Schneedecke?
    + Mit einem Mehrfachen des üblichen Abstands
    - Mit hoher Drehzahl in kleinem Gang
    - Mit dem üblichen Abstand
    = Der Bremsweg ist mehrfach so lang, und der Vordermann kann bessere Reifen haben oder an einem Hindernis abrupt stehen.
question-de-snow_chains =
    Was gilt für Schneeketten?
    + Ich darf mit ihnen höchstens 50 km/h fahren
    + Sie gehören auf die Antriebsräder
    - Winterreifen ersetzen sie immer
    = Wo das blaue Zeichen Ketten vorschreibt, genügen Winterreifen nicht. Prüfen Sie nach kurzer Fahrt den Sitz der Ketten.
question-de-clear_snow =
    Ihr Auto ist zugeschneit. Was müssen Sie vor der Fahrt freiräumen?
    + Auch das Dach
    + Leuchten und Kennzeichen
    - An den Scheiben nur ein Sichtfeld vor dem Fahrer
    = Sie brauchen Sicht nach vorn und zu den Seiten. Schnee vom Dach rutscht auf die Scheibe oder trifft Nachfolgende.
question-de-misted =
    Bei Regen beschlagen die Scheiben von innen. Was hilft?
    + Gebläse und Klimaanlage auf die Scheibe richten
    - Auf Umluft schalten
    - Das Gebläse ausschalten
    = Die Klimaanlage trocknet die Luft. Umluft hält die Feuchtigkeit im Auto.
question-de-snowplough =
    Vor Ihnen räumt und streut ein Winterdienstfahrzeug. Was ist richtig?
    + Mit reichlich Abstand dahinterbleiben
    - Möglichst bald überholen
    - Direkt dahinter ist die Straße sofort griffig
    = Vor ihm ist die Straße ungeräumt, und sein Schild ragt weit hinaus. Salz braucht Zeit zum Wirken.
question-de-lorry_ice =
    An einem Frostmorgen folgen Sie einem Lkw mit Plane. Womit rechnen Sie?
    + Mit herabfallenden Eisplatten
    - Mit einer eisfreien Spur hinter ihm
    - Mit besserer Haftung in seinem Windschatten
    = Auf der Plane gefriert Wasser, das sich in Kurven und an Bodenwellen löst. Halten Sie großen Abstand.
question-de-four_wheel_drive =
    Was kann ein Auto mit Allradantrieb auf Schnee besser?
    + Anfahren
    + Steigungen bewältigen
    - Bergab bremsen
    = Mit vier Rädern bremst jedes Auto. Das mühelose Anfahren täuscht darüber hinweg, wie glatt es ist.
question-de-hot_car =
    An einem sonnigen Tag mit 24 °C schläft Ihr Kleinkind im Auto. Sie wollen kurz einkaufen. Was ist richtig?
    + Ich nehme es in jedem Fall mit
    - Ein Fensterspalt hält die Temperatur erträglich
    - Eine Viertelstunde ist unbedenklich
    = Der Innenraum heizt sich in Minuten gefährlich auf, auch mit Fensterspalt. Das gilt ebenso für Tiere.
question-de-warm_up =
    Wie starten Sie an einem Frostmorgen umweltschonend?
    + Erst kratzen, dann starten und gleich losfahren
    - Den Motor beim Kratzen warmlaufen lassen
    - Im Stand ein paarmal Gas geben
    = Im Leerlauf wird der Motor kaum warm und stößt viele Schadstoffe aus. Unnötiges Laufenlassen ist verboten.
question-de-parking_is =
    Wann wird aus Halten Parken?
    + Wenn ich länger als drei Minuten halte
    + Wenn ich mein Fahrzeug verlasse
    - Sobald ich den Motor abstelle und mich abschnalle
    = Es zählen die Dauer und ob Sie jederzeit wegfahren können. Der Motor spielt keine Rolle.
question-de-no_parking_where =
    Wo ist das Parken verboten?
    + Vor Bordsteinabsenkungen
    + Außerorts auf der Fahrbahn von Vorfahrtstraßen
    - Innerorts auf der Fahrbahn von Vorfahrtstraßen
    = Absenkungen werden für Rollstühle und Kinderwagen gebraucht. Außerorts rechnet schneller Verkehr nicht mit stehenden Autos.
question-de-bus_stop_parking =
    Wie weit vor und hinter diesem Zeichen ist das Parken verboten?
    + 15 m
    - 5 m
    - 10 m
    = Busse brauchen die Länge, um parallel zum Bordstein zu halten. Kurzes Halten ist erlaubt, wenn es keinen Bus behindert.
question-de-disc =
    Sie kommen um 10:10 Uhr an, wo eine Parkscheibe verlangt wird. Was stellen Sie ein?
    + 10:30 Uhr
    - 10:00 Uhr
    - 10:10 Uhr
    = Eingestellt wird der Strich der halben Stunde, die auf das Anhalten folgt.
question-de-no_stopping_where =
    Wo dürfen Sie nicht einmal kurz halten?
    + In scharfen Kurven
    + Auf Einfädelungsstreifen
    - Vor einer Grundstückseinfahrt
    = Vor Einfahrten ist nur das Parken verboten. Wo andere Sie spät sehen oder beschleunigen, ist schon das Halten zu gefährlich.
question-de-zebra_stopping =
    Wo dürfen Sie an einem Zebrastreifen jemanden aussteigen lassen?
    + Direkt dahinter
    + 10 m davor
    - 3 m davor
    = Auf dem Überweg und bis zu 5 m davor gilt ein Haltverbot, damit Fußgänger zu sehen sind.
question-de-junction_parking =
    Wie viel Abstand müssen Sie beim Parken zu einer Kreuzung lassen, gemessen vom Schnittpunkt der Fahrbahnkanten?
    + Dahinter 5 m
    + Davor 8 m, wenn rechts ein baulicher Radweg verläuft
    - Davor 3 m, wenn es eine Tempo-30-Zone ist
    = Sonst gelten auch davor 5 m. Der größere Abstand lässt Abbieger die Radfahrer sehen.
question-de-hide_sign =
    Ihr Transporter würde dieses Zeichen verdecken. Bis zu welcher Entfernung davor ist das Halten dann verboten?
    + 10 m
    - 15 m
    - 20 m
    = Dasselbe gilt vor Ampeln, Stoppschildern und Andreaskreuzen.
question-de-cross_parking =
    Wie weit vor und hinter einem Andreaskreuz ist das Parken verboten?
    + Innerorts 5 m
    + Außerorts 50 m
    - Überall 15 m
    = Außerorts wird schneller gefahren, und die Sicht auf den Übergang muss früher frei sein.
question-de-fire_access =
    Was gilt vor einer amtlich gekennzeichneten Feuerwehrzufahrt?
    + Ich darf dort auch nicht kurz halten
    - Ich darf halten, wenn ich am Steuer bleibe
    - Ich darf zum Be- und Entladen halten
    = Im Brandfall zählt jede Sekunde. Deshalb ist schon das Halten verboten.
question-de-opposite_driveway =
    Wann ist das Parken gegenüber einer Grundstücksausfahrt verboten?
    + Wenn die Fahrbahn schmal ist
    - Immer
    - Wenn der Eigentümer ein eigenes Schild am Tor aufgehängt hat
    = Die Ausfahrt muss ohne übermäßiges Rangieren benutzbar bleiben. Private Schilder regeln die Straße nicht.
question-de-narrow_stop =
    Neben Ihrem Auto blieben in einer Gasse nur 2,5 m Fahrbahn frei. Was gilt?
    + Ich darf dort weder halten noch parken
    - Ich darf dort parken
    - Ich darf mit eingeklappten Spiegeln kurz halten
    = An engen Stellen ist das Halten verboten. Auch ein Feuerwehrfahrzeug muss durchpassen, und das braucht gut 3 m.
question-de-solid_line_parking =
    Wie viel Platz muss zwischen Ihrem geparkten Auto und einer durchgehenden Mittellinie bleiben?
    + 3 m
    - 2 m
    - 2,5 m
    = Sonst müssten andere über die Linie fahren, um vorbeizukommen.
question-de-park_left =
    Wann dürfen Sie in einer Straße mit Gegenverkehr am linken Rand parken?
    + Wenn rechts Schienen liegen
    - Wenn rechts ein Haltverbot gilt
    - In einer Tempo-30-Zone
    = Sonst müssen Sie wenden, um drüben in Fahrtrichtung zu parken. Im Fahrraum der Bahn dürfen Sie nicht einmal halten.
question-de-pavement_parking =
    Wann dürfen Sie mit zwei Rädern auf dem Gehweg parken?
    + Wenn ein Schild es erlaubt
    + Wenn dort Parkflächen markiert sind
    - Wenn ein Kinderwagen noch vorbeipasst
    = Ohne Erlaubnis ist der Gehweg tabu, gleich wie breit er ist.
question-de-pavement_limits =
    Ein Schild erlaubt das Parken auf dem Gehweg. Was bleibt verboten?
    + Über einem Schachtdeckel zu parken
    + Dort ein Wohnmobil mit 3,5 t zulässiger Gesamtmasse abzustellen
    - Dort über Nacht zu parken
    = Die Erlaubnis gilt nur bis 2,8 t zulässiger Gesamtmasse, und Schächte müssen zugänglich bleiben.
question-de-double_parking =
    Vor der Bäckerei ist alles zugeparkt. Sie brauchen nur zwei Minuten. Was ist richtig?
    + Weiterfahren und einen Parkplatz suchen
    - In zweiter Reihe halten und warnblinken
    - Kurz auf dem Radweg halten
    = Wer in zweiter Reihe oder auf dem Radweg hält, zwingt andere zu gefährlichem Ausweichen. Das Warnblinklicht macht es nicht erlaubt.
question-de-space_priority =
    Wer hat Vorrang an einer Parklücke?
    + Wer sie zuerst erreicht, auch wenn er zum Rückwärtseinparken vorzieht
    - Wer vorwärts schneller hineinkommt
    - Der Fahrer, dessen Beifahrer sie zu Fuß freihält
    = Es zählt, wer mit dem Fahrzeug zuerst unmittelbar an der Lücke ist. Reservieren kann man sie nicht.
question-de-machine_broken =
    Der einzige Parkscheinautomat ist defekt. Was gilt?
    + Ich lege die Parkscheibe aus
    + Die Höchstparkdauer gilt weiter
    - Ein Zettel mit dem Hinweis auf den Defekt genügt
    = Die Parkscheibe ersetzt dann den Parkschein als Nachweis der Zeit.
question-de-disc_again =
    Ihre Zeit mit Parkscheibe läuft ab, Sie möchten aber bleiben. Was ist erlaubt?
    + Einen neuen Platz suchen
    - Die Scheibe einmal weiterdrehen
    - In der Lücke vor- und zurücksetzen und neu einstellen
    = Ein neuer Parkvorgang setzt voraus, dass andere den Platz hätten bekommen können.
question-de-restricted_loading =
    Was dürfen Sie hier länger als drei Minuten?
    + Ohne Verzögerung Möbel ausladen
    + Einem gehbehinderten Fahrgast beim Aussteigen helfen
    - Am Steuer auf jemanden warten, der einkauft
    = Die Zeitgrenze gilt nicht für Ein- und Aussteigen oder Ladegeschäfte. Bloßes Warten ist danach Parken.
question-de-ban_extent =
    Wo gilt dieses Zeichen, wenn nichts weiter angegeben ist?
    + Nur auf der Straßenseite, auf der es steht
    + Bis zur nächsten Einmündung auf dieser Seite
    - Auch auf dem Seitenstreifen
    = Es verbietet das Halten auf der Fahrbahn. Für den Seitenstreifen braucht es ein Zusatzzeichen.
question-de-ban_arrow =
    In einem solchen Zeichen am rechten Rand weist ein weißer Pfeil von der Fahrbahn weg. Was heißt das?
    + Das Verbot endet hier
    - Das Verbot beginnt hier
    - Ich soll auf dem Gehweg halten
    = Der Pfeil zur Fahrbahn markiert den Anfang. Zwei Pfeile zeigen, dass das Verbot weitergeht.
question-de-mobile_ban =
    Für einen Umzug steht dieses Zeichen vorübergehend auf Ihrem Bewohnerparkplatz. Was gilt?
    + Es geht der Parkerlaubnis vor
    - Mein Bewohnerausweis befreit mich davon
    - Es ist eine Bitte der Umzugsfirma
    = Angeordnete mobile Haltverbote heben Zeichen auf, die das Parken erlauben.
question-de-disabled_bay =
    Unter diesem Zeichen hängt das Rollstuhlsymbol. Wer darf dort parken?
    + Nur wer den besonderen Parkausweis hat
    - Jeder mit einem Schwerbehindertenausweis
    - Wer vorübergehend ein Gipsbein hat und das Attest auslegt
    = Der Parkausweis wird nur für bestimmte schwere Behinderungen erteilt, etwa bei außergewöhnlicher Gehbehinderung oder Blindheit.
question-de-taxi_rank =
    Wo dürfen Sie kurz halten, um jemanden aussteigen zu lassen?
    + Vor einem abgesenkten Bordstein
    - An einem leeren Taxenstand
    - Auf einem Fahrstreifen mit Richtungspfeilen
    = Am abgesenkten Bordstein ist nur das Parken verboten, an den beiden anderen Stellen schon das Halten.
question-de-trailer_parking =
    Wie lange darf ein Anhänger ohne Zugfahrzeug höchstens am Straßenrand stehen?
    + Zwei Wochen
    - Vier Wochen
    - Drei Tage
    = Länger ist es nur auf entsprechend gekennzeichneten Parkplätzen erlaubt.
question-de-trailer_night =
    Sie stellen innerorts einen Anhänger über Nacht auf der Fahrbahn ab. Wie dürfen Sie ihn kenntlich machen?
    + Mit Park-Warntafeln
    + Mit eigener Beleuchtung
    - Eine Straßenlaterne darüber genügt
    = Anders als beim Pkw reicht bei Anhängern die Straßenbeleuchtung nicht aus.
question-de-rural_night_stop =
    Sie halten nachts außerorts am Fahrbahnrand. Welches Licht brauchen Sie mindestens?
    + Das Standlicht
    - Das einseitige Parklicht
    - Gar keines
    = Außerorts muss ein haltendes Fahrzeug selbst beleuchtet sein. Das Parklicht genügt nur innerorts.
question-de-slope_parking =
    Sie parken einen Schaltwagen bergab am rechten Bordstein. Wie sichern Sie ihn zusätzlich zur Feststellbremse?
    + Einen kleinen Gang einlegen
    + Die Vorderräder zum Bordstein einschlagen
    - Den Schalthebel im Leerlauf lassen
    = Im ersten Gang oder Rückwärtsgang hält der Motor am besten. Rollt das Auto doch, fängt es der Bordstein.
question-de-leave_car =
    Sie verlassen Ihr Auto für einen kurzen Einkauf. Was müssen Sie tun?
    + Abschließen
    - Nur bei Wertsachen abschließen
    - Das Warnblinklicht einschalten
    = Sie müssen das Fahrzeug gegen unbefugte Benutzung sichern, auch durch Kinder.
question-de-dry_grass =
    Sie wollen nach längerer Fahrt auf hohem, trockenem Gras parken. Was ist richtig?
    + Der heiße Katalysator kann es entzünden
    - Mit abgestelltem Motor ist es harmlos
    - Gefährlich ist es nur bei Ölverlust
    = Die Abgasanlage ist mehrere Hundert Grad heiß und kühlt nur langsam ab.
question-de-reverse_out =
    Sie setzen rückwärts aus einer Parkbucht zwischen zwei Transportern. Was ist richtig?
    + Stückweise zurückrollen und nach beiden Seiten schauen
    - Allein auf die Rückfahrkamera schauen
    - Die anderen müssen auf mich warten
    = Querende sehen Sie erst spät, und die Kamera erfasst die Seiten kaum. Leichter ist es, rückwärts ein- und vorwärts auszuparken.
question-de-kit =
    Was müssen Sie im Pkw mitführen?
    + Ein Warndreieck
    + Verbandkasten und Warnweste
    - Feuerlöscher und Ersatzlampen
    = Bewahren Sie die Weste so auf, dass Sie sie vor dem Aussteigen erreichen.
question-de-tread =
    Welche Tiefe muss das Hauptprofil von Pkw-Reifen mindestens haben?
    + 1,6 mm
    - 2,0 mm
    - 3,0 mm
    = Das ist das gesetzliche Minimum. Bei Nässe lässt die Haftung schon lange vorher nach.
question-de-load =
    Ladung ragt mehr als 1 m über die Rückstrahler hinaus. Was müssen Sie tun?
    + Das Ende hellrot kennzeichnen
    + Bei Dunkelheit rote Leuchte und Rückstrahler anbringen
    - Langsam und mit Warnblinklicht fahren
    = Nachfolgende schätzen den Abstand nach Ihren Leuchten und rechnen nicht mit der Ladung.
question-de-full_car =
    Ihr Pkw ist für den Urlaub voll beladen. Was passen Sie an?
    + Ich erhöhe den Reifendruck nach Herstellerangabe
    + Ich stelle die Scheinwerfer tiefer
    - Ich senke den Reifendruck an der Hinterachse
    = Gewicht im Heck hebt den Lichtkegel und belastet die Reifen. Auch der Bremsweg kann länger werden.
question-de-trailer =
    Welches Gespann dürfen Sie mit Klasse B fahren? Genannt sind die zulässigen Gesamtmassen.
    + Pkw 3.500 kg, Anhänger 750 kg
    + Pkw 2.000 kg, Anhänger 1.500 kg
    - Pkw 2.600 kg, leerer Anhänger 1.000 kg
    = Ein Anhänger bis 750 kg ist immer erlaubt, ein schwererer bis 3.500 kg für beide zusammen. Die Beladung spielt dafür keine Rolle.
question-de-towing_capacity =
    Ihr Pkw darf gebremst 1.200 kg ziehen. Ein gebremster Anhänger ist für 1.500 kg zugelassen und wiegt beladen 1.000 kg. Was ist richtig?
    + Die Anhängelast ist eingehalten
    + Für die Fahrerlaubnis zählen die 1.500 kg
    - Der Anhänger ist für diesen Pkw selbst leer zu schwer
    = Bei der Anhängelast zählt das tatsächliche Gewicht, bei der Fahrerlaubnis die zulässige Gesamtmasse.
question-de-nose_weight =
    Was bewirkt eine zu geringe Stützlast?
    + Der Anhänger gerät leichter ins Pendeln
    - Die Vorderräder des Pkw werden entlastet
    - Die Scheinwerfer des Pkw leuchten zu hoch
    = Die beiden anderen Folgen hat eine zu hohe Stützlast. Nutzen Sie den niedrigeren der Höchstwerte von Pkw und Anhänger möglichst aus.
question-de-trailer_loading =
    Wohin gehört schwere Ladung auf einem einachsigen Anhänger?
    + Tief über die Achse
    - Ganz nach hinten
    - Je zur Hälfte an beide Enden
    = Gewicht an den Enden schaukelt den Anhänger auf, selbst wenn die Stützlast stimmt.
question-de-snaking =
    Ihr Wohnanhänger beginnt auf der Autobahn zu pendeln. Was tun Sie?
    + Sofort das Tempo verringern
    + Das Lenkrad ruhig halten
    - Kräftig beschleunigen
    = Das Pendeln wächst mit der Geschwindigkeit, und Gegenlenken verstärkt es meist.
question-de-coupling =
    Was prüfen Sie nach dem Ankuppeln eines gebremsten Anhängers?
    + Ob die Kupplung eingerastet und das Abreißseil eingehängt ist
    + Ob seine Leuchten funktionieren
    - Ob das Stützrad fest auf dem Boden steht
    = Das Seil zieht die Bremse, falls sich der Anhänger löst. Das Stützrad muss hochgezogen und gesichert sein.
question-de-overrun_brake =
    Wie arbeitet die Auflaufbremse eines Anhängers?
    + Sie bremst, wenn er auf den Pkw aufschiebt
    - Sie wird über das Stromkabel vom Bremspedal gesteuert
    - Sie hält ihn auch am Berg gegen Zurückrollen
    = Deshalb kann sie auf langen Gefällen heiß werden. Abgestellt braucht der Anhänger Feststellbremse und Keile.
question-de-trailer_mirrors =
    Ihr Wohnanhänger ist breiter als der Pkw und verdeckt die Sicht nach hinten. Was brauchen Sie?
    + Zusatzspiegel, mit denen ich an ihm vorbeisehe
    - Einen Beifahrer, der nach hinten schaut
    - Nur den Innenspiegel
    = Sie müssen den Verkehr neben und hinter dem Gespann selbst beobachten können.
question-de-load_secure =
    Wogegen muss Ladung gesichert sein?
    + Gegen Verrutschen bei einer Vollbremsung
    + Gegen Umfallen bei plötzlichem Ausweichen
    - Nur gegen normales Bremsen
    = Mit dem Gewicht wächst auch die Kraft, die ein Stück nach vorn zieht. Das gilt schon auf kurzen Strecken.
question-de-boot_packing =
    Wie verstauen Sie Getränkekisten im Kombi?
    + Verzurrt direkt an der Rücksitzlehne
    - An der Heckklappe, weit weg von den Insassen
    - Oben auf dem weichen Gepäck, das sie abfedert
    = Bei einem Aufprall wirkt ein Vielfaches ihres Gewichts. Jeder freie Raum davor gibt ihnen Anlauf.
question-de-load_rear_limit =
    Wie weit darf Ladung nach hinten hinausragen?
    + Bis 1,5 m auf jeder Strecke
    + Bis 3 m auf Strecken bis 100 km
    - Bis 4 m, wenn ich innerorts bleibe
    = Weiter als 3 m darf sie ohne Ausnahmegenehmigung nie hinausragen.
question-de-load_front =
    Sie transportieren eine Leiter auf dem Pkw-Dach, in 1,6 m Höhe. Wie weit darf sie vorn über das Auto ragen?
    + Gar nicht
    - Bis 50 cm
    - Bis 1 m mit roter Fahne
    = Erst oberhalb von 2,5 m Höhe sind nach vorn 50 cm Überstand erlaubt.
question-de-roof_load =
    Was ändert eine beladene Dachbox?
    + Das Auto neigt sich in Kurven stärker
    + Seitenwind wirkt stärker
    - Die zulässige Gesamtmasse steigt um die Dachlast
    = Schwerpunkt und Angriffsfläche wachsen. Träger, Box und Inhalt zählen zusammen zur Dachlast und zur Zuladung.
question-de-payload =
    Ihr Pkw darf 1.800 kg wiegen. Mit Ihnen und vollem Tank wiegt er 1.400 kg. Vier Mitfahrer zu je 80 kg steigen ein. Wie viel Gepäck darf noch mit?
    + 80 kg
    - 160 kg
    - 400 kg
    = Von 400 kg Zuladung nehmen die Mitfahrer 320 kg ein. Überladung überfordert Reifen und Bremsen.
question-de-bike_rack =
    Ein Fahrradträger am Heck verdeckt Kennzeichen und Rückleuchten. Was ist nötig?
    + Ein zusätzliches Kennzeichen am Träger
    + Eigene Leuchten am Träger
    - Eine rote Fahne als Ersatz für beides
    = Leuchten dürfen nicht verdeckt sein, und das Kennzeichen muss stets lesbar bleiben.
question-de-tyre_pressure_check =
    Wie prüfen Sie den Reifendruck richtig?
    + Bei kalten Reifen nach der Angabe des Autoherstellers
    - Nach längerer Fahrt, wenn die Reifen warm sind
    - Nach dem Höchstwert auf der Reifenflanke
    = Wärme erhöht den Druck und täuscht. Die Sollwerte stehen meist im Türrahmen oder Tankdeckel.
question-de-tyre_bulge =
    Nach einem harten Bordsteinkontakt hat ein Reifen eine Beule an der Flanke. Was tun Sie?
    + Ihn ersetzen lassen
    - Den Druck prüfen und ihn beobachten
    - Ihn auf die Hinterachse setzen
    = Das tragende Gewebe ist gerissen. Der Reifen kann ohne Vorwarnung platzen.
question-de-tyre_age =
    Auf einem Reifen endet die DOT-Nummer mit 1219. Was folgt daraus?
    + Er stammt aus der 12. Woche 2019
    - Er stammt aus dem Dezember 2019
    - Er darf bis zu 1.219 kg tragen
    = Gummi härtet mit den Jahren aus und haftet schlechter, auch bei gutem Profil.
question-de-uneven_wear =
    Ein Vorderreifen ist nur an einer Kante abgefahren, und das Auto zieht zur Seite. Was ist die wahrscheinliche Ursache?
    + Eine verstellte Spur
    - Zu hoher Luftdruck in beiden Vorderreifen
    - Häufiges Bremsen
    = Lassen Sie die Achse vermessen. Zu hoher Druck nutzt die Mitte der Lauffläche ab.
question-de-wheel_change =
    Sie haben ein Rad gewechselt und ein schmales Notrad montiert. Was beachten Sie?
    + Das Tempolimit, das auf dem Notrad steht
    + Die Radschrauben bald nachprüfen
    - Es darf auf Dauer bleiben
    = Das Notrad haftet schlechter und soll Sie nur bis zur Werkstatt bringen.
question-de-dampers =
    Ihr Auto schwingt nach Bodenwellen lange nach. Was kann die Folge sein?
    + Ein längerer Bremsweg
    + Schlechtere Haftung in Kurven
    - Lediglich weniger Komfort
    = Verschlissene Stoßdämpfer halten die Räder nicht mehr auf der Straße.
question-de-soft_pedal =
    Vor der Abfahrt lässt sich das Bremspedal fast bis zum Boden treten und wird erst durch Pumpen fest. Was tun Sie?
    + Das Auto stehen und reparieren lassen
    - Bremsflüssigkeit nachfüllen und losfahren
    - Langsam und vorsichtig zur Werkstatt fahren
    = Luft oder ein Leck in der Anlage kann die Bremse jederzeit ausfallen lassen.
question-de-brake_fluid =
    Warum muss Bremsflüssigkeit regelmäßig gewechselt werden?
    + Sie nimmt Wasser auf
    + Bei heißer Bremse können sich sonst Dampfblasen bilden
    - Sie wird bei jedem Bremsen ein wenig verbraucht
    = Wasser senkt den Siedepunkt. Dampf lässt sich zusammendrücken, und das Pedal fällt durch.
question-de-engine_off_servo =
    Der Motor geht während der Fahrt aus. Was ändert sich?
    + Zum Bremsen brauche ich bald viel mehr Kraft
    + Die Lenkung kann schwergängig werden
    - Die Fußbremse fällt vollständig aus
    = Es fehlt nur die Unterstützung. Treten Sie kräftig, und ziehen Sie den Schlüssel nicht ab, sonst rastet das Lenkschloss ein.
question-de-abs_lamp =
    Die gelbe ABS-Leuchte bleibt während der Fahrt an. Was bedeutet das?
    + Die Räder können beim Bremsen blockieren
    - Das ABS regelt gerade
    - Die Bremsbeläge sind verschlissen und müssen ersetzt werden
    = Die Bremse selbst arbeitet weiter, aber ohne Blockierschutz. Lassen Sie den Fehler bald beheben.
question-de-coolant =
    Die Kühlmitteltemperatur steigt in den roten Bereich. Was tun Sie?
    + Anhalten und den Motor abkühlen lassen
    - Anhalten und sofort den Deckel öffnen
    - Schneller fahren
    = Das heiße System steht unter Druck. Beim Öffnen spritzt kochende Flüssigkeit heraus.
question-de-fast_indicator =
    Die Blinkerkontrolle blinkt rechts plötzlich viel schneller. Worauf deutet das hin?
    + Eine Blinkleuchte ist ausgefallen
    - Die Batterie wird überladen
    - Die Sicherung des Blinkers ist durchgebrannt
    = Andere sehen Ihr Zeichen dann vorn oder hinten nicht. Ersetzen Sie die Lampe umgehend.
question-de-esp =
    Was leistet das elektronische Stabilitätsprogramm ESP?
    + Es bremst einzelne Räder, wenn das Auto ausbricht
    - Es erhöht die Haftung, sodass ich Kurven schneller nehmen kann
    - Es hält den Abstand
    = ESP nutzt nur die vorhandene Haftung. Blinkt seine Leuchte, sind Sie an der Grenze.
question-de-acc_limits =
    Sie fahren mit Abstandsregeltempomat. Was übersieht er leicht?
    + Ein stehendes Stauende
    + Ein Motorrad am Rand des Fahrstreifens
    - Einen gleich schnellen Lkw vor mir
    = Stehende, schmale und einscherende Fahrzeuge erkennt er oft spät. Sie müssen jederzeit selbst bremsen können.
question-de-cruise_off =
    Wann verzichten Sie auf einen einfachen Tempomaten?
    + Bei Glätte oder starker Nässe
    + Auf kurvenreicher Strecke
    - Bei einem langen Tempolimit auf freier Autobahn
    = Er hält das Tempo, ohne Haftung oder Straßenverlauf zu kennen.
question-de-lane_assist =
    In einer Baustelle lenkt der Spurhalteassistent zu einer alten weißen Linie hin. Was tun Sie?
    + Ihn mit dem Lenkrad übersteuern
    + Ihn für die Baustelle abschalten
    - Ihn gewähren lassen
    = Die Kamera kann Markierungen verwechseln. Ihre Lenkbewegung hat immer Vorrang.
question-de-aeb =
    Der Notbremsassistent warnt vor einem Hindernis. Was ist richtig?
    + Sofort selbst voll bremsen
    - Die Pedale loslassen
    - Abwarten, ob er eingreift
    = Er bremst erst im letzten Moment und kann den Aufprall oft nur mildern.
question-de-blind_spot_assist =
    Der Totwinkelassistent zeigt nichts an. Was gilt vor dem Fahrstreifenwechsel?
    + Ich muss selbst nachsehen
    - Ein Blick in den Innenspiegel genügt
    - Bei einem Unfall haftet dann der Hersteller an meiner Stelle
    = Sehr schnelle oder schmale Fahrzeuge erfasst er nicht immer. Verantwortlich bleiben Sie.
question-de-sign_recognition =
    Das Display zeigt ein höheres Tempolimit als das Schild, das Sie eben gesehen haben. Was gilt?
    + Das Schild an der Straße
    - Das Display
    - Der höhere Wert
    = Kamera und Karte irren sich, vor allem bei Baustellen und Zusatzzeichen.
question-de-sensors_dirty =
    Was kann Assistenzsysteme stören?
    + Schneematsch auf den Sensoren
    + Tief stehende Sonne
    - Dunkelheit, wenn sie Radar nutzen
    = Kameras und Radar brauchen freie Sicht wie Sie selbst. Nicht jede Einschränkung wird angezeigt.
question-de-park_sensors =
    Was erkennen Parksensoren oft nicht?
    + Eine gespannte Kette
    + Eine vorstehende Deichsel
    - Eine breite Garagenwand
    = Dünne, niedrige oder hoch liegende Hindernisse werfen kaum Schall zurück. Schauen Sie selbst.
question-de-head_restraint =
    Wie stellen Sie Ihren Sitzplatz ein?
    + Die Kopfstütze reicht bis zur Oberkante des Kopfes
    + Das Bein bleibt bei durchgetretenem Pedal leicht gebeugt
    - Die Arme sind am Lenkrad ganz gestreckt
    = Mit gebeugten Gliedern lenken und bremsen Sie kräftiger. Eine zu tiefe Kopfstütze schützt den Nacken nicht.
question-de-belt_fit =
    Was mindert den Schutz des Sicherheitsgurts?
    + Eine dicke Winterjacke darunter
    + Eine weit zurückgeneigte Lehne
    - Ein straffer Beckengurt
    = Ein loser Gurt greift zu spät und schneidet in den Bauch. Im Liegen rutschen Sie darunter durch.
question-de-airbag =
    Was gilt in einem Auto mit Airbags?
    + Die Füße des Beifahrers gehören nie aufs Armaturenbrett
    - Im Stadtverkehr ersetzen sie den Gurt
    - Je näher ich am Lenkrad sitze, desto besser schützen sie
    = Ein Airbag öffnet sich explosionsartig. Er schützt nur Angeschnallte in normaler Sitzhaltung.
question-de-automatic =
    Was ist bei einem Automatikgetriebe richtig?
    + Vor dem Einlegen einer Fahrstufe die Bremse treten
    + Gas und Bremse mit demselben Fuß bedienen
    - Zum Parken auf N stellen
    = Das Auto kriecht in D und R von selbst los. Nur P sperrt das Getriebe.
question-de-recuperation =
    Was gilt für die Rekuperation eines Elektroautos?
    + Sie lädt beim Verzögern den Akku
    + Bei vollem Akku kann sie schwächer sein
    - Sie reicht auch für eine Gefahrbremsung
    = Der Motor arbeitet dabei als Generator. Für starkes Bremsen brauchen Sie immer das Pedal.
question-de-ev_range =
    Was verringert die Reichweite eines Elektroautos deutlich?
    + Heizen bei Frost
    + Hohes Autobahntempo
    - Das Vorheizen an der Ladesäule
    = Heizung und Luftwiderstand zehren am Akku. Beim Vorheizen am Kabel kommt die Energie aus dem Netz.
question-de-shift_early =
    Wie fahren Sie einen Schaltwagen in der Stadt sparsam und leise?
    + Zügig beschleunigen und früh hochschalten
    - Jeden Gang weit ausdrehen
    - Durchgehend im zweiten Gang bleiben
    = Niedrige Drehzahlen senken Verbrauch und Lärm. Tempo 50 geht meist im vierten oder fünften Gang.
question-de-consumers =
    Was erhöht den Kraftstoffverbrauch?
    + Die laufende Klimaanlage
    + Ballast im Kofferraum
    - Reifendruck am oberen Ende der Herstellerangabe
    = Jedes Kilogramm muss beschleunigt werden, und jeden Verbraucher treibt der Motor an. Pralle Reifen rollen leichter.
question-de-oil_check =
    Was ist beim Motoröl richtig?
    + Den Stand auf ebener Fläche bei stehendem Motor messen
    + Altöl beim Verkäufer zurückgeben
    - Zur Sicherheit über die obere Marke füllen
    = Zu viel Öl schadet Motor und Katalysator. Schon wenig Altöl verunreinigt sehr viel Wasser.
question-de-exhaust_garage =
    Der Motor läuft in einer geschlossenen Garage. Was ist richtig?
    + Kohlenmonoxid kann unbemerkt bewusstlos machen
    - Gefährlich wird es erst, wenn es stark nach Abgas riecht
    - Mit Katalysator besteht keine Gefahr
    = Das Gas ist geruchlos, und ein kalter Katalysator hält es nicht zurück.
question-de-wrong_fuel =
    Sie haben Benzin in einen Diesel getankt. Was tun Sie?
    + Nicht starten und den Tank leeren lassen
    - Mit Diesel auffüllen und schonend weiterfahren
    - Langsam zur Werkstatt fahren
    = Benzin schmiert die Einspritzpumpe nicht. Schon ein kurzer Lauf kann sie zerstören.
question-de-alcohol =
    Für wen gelten am Steuer ein Alkoholverbot und ein verschärftes Cannabisverbot?
    + Für eine 30-Jährige in der Probezeit
    + Für einen 20-Jährigen nach der Probezeit
    - Für jeden bis zum 25. Geburtstag
    = Die Verbote gelten in der Probezeit und unabhängig davon bis zum 21. Geburtstag. Eigene Alkoholverbote gibt es etwa für Taxi- und Busfahrer.
question-de-alcohol_limits =
    Ab welchem Blutalkoholwert kann sich auch ein erfahrener Fahrer strafbar machen, wenn er Schlangenlinien fährt?
    + 0,3 Promille
    - 0,5 Promille
    - 1,1 Promille
    = Ohne Ausfallerscheinungen ist es ab 0,5 Promille eine Ordnungswidrigkeit und ab 1,1 Promille immer eine Straftat.
question-de-morning_after =
    Sie gehen um 2 Uhr mit 1,2 Promille schlafen. Welchen Wert können Sie um 7 Uhr noch haben?
    + Etwa 0,7 Promille
    - Etwa 0,3 Promille
    - Praktisch nichts
    = Rechnen Sie mit nur etwa 0,1 Promille Abbau je Stunde. Schlaf beschleunigt das nicht.
question-de-alcohol_effects =
    Was bewirkt schon wenig Alkohol?
    + Ich traue mir mehr zu
    + Ich schätze Entfernungen schlechter ein
    - Ich reagiere schneller
    = Die Leistung sinkt, während das Selbstvertrauen steigt. Ihr Gefühl taugt deshalb nicht als Maßstab.
question-de-party_plan =
    Der Freund, der Sie heimfahren wollte, hat getrunken. Sie selbst auch. Was ist richtig?
    + Ein Taxi nehmen und ihn vom Fahren abhalten
    - Mitfahren, wenn er langsam auf Nebenstraßen fährt
    - Stattdessen einen E-Scooter leihen
    = Für E-Scooter gelten dieselben Alkoholgrenzen wie für Autos. Planen Sie den Heimweg vor der Feier.
question-de-cannabis =
    Was gilt für Cannabis und Autofahren?
    + Die Wirkung kann länger anhalten als das Rauschgefühl
    + Zusammen mit Alkohol ist es besonders gefährlich
    - Der Abbau lässt sich wie bei Alkohol nach Stunden berechnen
    = THC wird ungleichmäßig abgebaut und stört Aufmerksamkeit und Reaktion. Erlaubter Besitz heißt nicht erlaubtes Fahren.
question-de-stimulants =
    Jemand bietet Ihnen vor einer Nachtfahrt Amphetamin zum Wachbleiben an. Was ist richtig?
    + Es steigert die Risikobereitschaft
    + Schon einmaliger Konsum kann die Fahrerlaubnis kosten
    - In kleiner Menge gleicht es Müdigkeit sicher aus
    = Auf die Selbstüberschätzung folgt plötzliche Erschöpfung. Wer harte Drogen nimmt, gilt in der Regel als ungeeignet zum Fahren.
question-de-after_treatment =
    Wann lassen Sie das Auto nach einem Arztbesuch stehen?
    + Nach pupillenerweiternden Augentropfen
    + Nach einer kurzen Narkose
    - Nach einer Röntgenaufnahme
    = Beides wirkt stundenlang nach, auch wenn Sie sich schon wieder gut fühlen.
question-de-ill =
    Sie haben hohes Fieber und müssten zur Arbeit. Wer muss prüfen, ob Sie fahrtüchtig sind?
    + Ich selbst, vor jeder Fahrt
    - Allein mein Arzt
    - Bei Dienstfahrten nur der Arbeitgeber
    = Wer nicht sicher fahren kann, darf es nicht. Fieber verlangsamt die Reaktion, und Grippemittel können müde machen.
question-de-tired_signs =
    Was kündigt Sekundenschlaf an?
    + Ich erinnere mich nicht an die letzten Kilometer
    + Ich muss die Spur immer wieder korrigieren
    - Allein der Müdigkeitswarner
    = Auch Gähnen, Frösteln und brennende Augen sind Warnzeichen. Mit Willenskraft halten Sie den Schlaf nicht auf.
question-de-trip_plan =
    Wie planen Sie eine Urlaubsfahrt von 900 km?
    + Mit einer Pause etwa alle zwei Stunden
    - Als Nachtfahrt nach Feierabend
    - Mit einer einzigen langen Rast und reichlichem Essen
    = Starten Sie ausgeschlafen. In den frühen Morgenstunden und nach schwerem Essen ist die Müdigkeit am größten.
question-de-phone =
    Wann dürfen Sie am Steuer das Handy in die Hand nehmen?
    + Nur wenn ich stehe und der Motor ganz ausgeschaltet ist
    - Wenn die Start-Stopp-Automatik an der Ampel abschaltet
    - Wenn ich am Rand halte und der Motor im Leerlauf läuft
    = Das automatische Abschalten des Motors gilt nicht als Ausschalten.
question-de-touchscreen =
    Ihr Handy steckt als Navi in der Halterung. Was ist während der Fahrt erlaubt?
    + Es per Sprache zu steuern
    + Ein kurzer Blick, wenn die Lage es zulässt
    - Eine lange Adresse einzutippen
    = Längeres Hinsehen ist verboten, auch beim fest eingebauten Bildschirm.
question-de-hands_free =
    Was gilt für ein Telefonat über die Freisprechanlage?
    + Es ist erlaubt
    + Ich übersehe dabei mehr
    - Es lenkt nicht ab
    = Das Gespräch bindet Aufmerksamkeit, und Ihr Gegenüber merkt nicht, wann es brenzlig wird.
question-de-satnav_wrong =
    Das Navi sagt „jetzt wenden“, mitten auf einer Kraftfahrstraße. Was tun Sie?
    + Weiterfahren und neu berechnen lassen
    - An einer übersichtlichen Stelle vorsichtig wenden
    - Am Rand anhalten und die Route prüfen
    = Verkehrsregeln gehen jeder Ansage vor. Hier sind Wenden und Halten verboten.
question-de-loud_music =
    Wie laut dürfen Sie beim Fahren Musik hören?
    + Nur so, dass ich Hupe und Einsatzhorn noch höre
    - Beliebig laut, wenn die Fenster geschlossen sind
    - Beliebig laut mit Kopfhörern
    = Sie sind dafür verantwortlich, dass Ihr Gehör nicht beeinträchtigt wird.
question-de-dropped_item =
    Während der Fahrt rollt eine Flasche in Ihren Fußraum. Was tun Sie?
    + Bei nächster Gelegenheit anhalten und sie verstauen
    - Langsamer fahren und danach greifen
    - Sie mit dem Fuß beiseiteschieben und bis zum Ziel liegen lassen
    = Sie kann unter das Bremspedal geraten. Beim Bücken verlieren Sie die Sicht und verreißen das Lenkrad.
question-de-children_quarrel =
    Auf der Rückbank hat sich ein Kind während der Fahrt abgeschnallt. Was tun Sie?
    + Anhalten und es wieder sichern
    - Nach hinten greifen und den Gurt schließen
    - Es im Spiegel beobachten und vorsichtig bis nach Hause fahren
    = Für die Sicherung von Kindern ist der Fahrer verantwortlich. Wer sich umdreht, fährt blind.
question-de-friends =
    Spät nachts drängen Ihre Freunde Sie, schneller zu fahren. Was tun Sie?
    + Bei meinem Tempo bleiben
    + Anhalten, wenn sie mich weiter ablenken
    - Auf bekannter Strecke nachgeben
    = Nacht, Mitfahrer und Imponieren stehen hinter vielen schweren Unfällen junger Fahrer. Verantwortlich sind Sie allein.
question-de-emotions =
    Welche Stimmung kann Ihr Fahren verschlechtern?
    + Ärger nach einem Streit
    + Überschwängliche Freude
    - Keine, wenn ich geübt bin
    = Jedes starke Gefühl bindet Aufmerksamkeit und verändert die Risikobereitschaft. Kommen Sie vor der Fahrt zur Ruhe.
question-de-late =
    Sie werden einen wichtigen Termin nicht mehr pünktlich erreichen. Was hilft?
    + Anhalten und anrufen
    - Häufig in die schnellere Spur wechseln
    - Den Abstand verkürzen
    = Hetzen bringt kaum Minuten, aber viele Fehler. Ein Anruf nimmt den Druck.
question-de-novice_risk =
    Warum verunglücken Fahranfänger besonders oft?
    + Sie erkennen Gefahren später
    + Ihr Selbstvertrauen wächst schneller als ihr Können
    - Ihre Reflexe sind langsamer als die älterer Fahrer
    = Die Bedienung sitzt nach wenigen Monaten, der Blick für Gefahren erst nach Jahren.
question-de-familiar_route =
    Worin liegt die Gefahr auf Ihrem täglichen Arbeitsweg?
    + Ich übersehe eine geänderte Vorfahrt
    + Ich erwarte dort niemanden, wo sonst nie jemand kommt
    - Ich fahre dort übervorsichtig
    = Aus Gewohnheit sehen Sie, was Sie erwarten. Schauen Sie bewusst hin.
question-de-strange_car =
    Sie übernehmen einen Mietwagen. Was erledigen Sie vor dem Losfahren?
    + Erst den Sitz, dann die Spiegel einstellen
    + Die Schalter für Licht und Wischer suchen
    - Vorsorglich alle Assistenzsysteme abschalten
    = Suchen während der Fahrt lenkt ab. Machen Sie sich auch mit den Assistenten vertraut, statt auf ihren Schutz zu verzichten.
question-de-glasses =
    In Ihrem Führerschein ist eine Sehhilfe eingetragen. Ihre Brille ist zerbrochen. Was gilt?
    + Ohne Ersatz darf ich nicht fahren
    - Bei Tageslicht darf ich vorsichtig fahren
    - Der direkte Weg zum Optiker ist erlaubt
    = Die Auflage gilt für jede Fahrt. Eine Ersatzbrille im Auto beugt vor.
question-de-shoes =
    Warum sind Flipflops am Steuer riskant?
    + Sie können sich am Pedal verhaken
    + Ich kann bei einer Vollbremsung abrutschen
    - Mit ihnen erlischt die Haftpflichtversicherung
    = Eine Gefahrbremsung braucht viel Kraft und festen Halt.
question-de-provoked =
    Ein Fahrer hat Sie geschnitten und gestikuliert wütend. Wie reagieren Sie?
    + Abstand schaffen und ihn ziehen lassen
    - Ihm mit der Lichthupe seinen Fehler zeigen
    - An der nächsten Ampel aussteigen und es ruhig klären
    = Jede Antwort kann den Streit anheizen. Andere zu erziehen ist nicht Ihre Aufgabe.
question-de-short_trips =
    Warum belasten Kurzstrecken mit einem Verbrenner die Umwelt besonders?
    + Der kalte Motor verbraucht viel mehr
    + Der Katalysator wirkt erst, wenn er heiß ist
    - Der Luftwiderstand ist im Stadtverkehr am größten
    = Gehen Sie kurze Wege zu Fuß, nehmen Sie das Rad, oder verbinden Sie Besorgungen zu einer Fahrt.
question-de-engine_off_wait =
    Wo stellen Sie den Motor ab, um die Umwelt zu schonen?
    + Vor einer geschlossenen Bahnschranke
    + An einer Baustellenampel mit langer Rotphase
    - Beim Warten als Linksabbieger auf der Kreuzung
    = Ein warmer Motor braucht zum Neustart weniger als für längeren Leerlauf. Auf der Kreuzung müssen Sie aber sofort losfahren können.
question-de-commute_green =
    Wie senken Sie den Kohlendioxid-Ausstoß auf dem Arbeitsweg?
    + Mit einer Fahrgemeinschaft
    - Mit einem Schleichweg durch Wohnstraßen mit vielen Stopps
    - Mit einem neuen Katalysator
    = Der Ausstoß hängt allein am verbrannten Kraftstoff. Ein Katalysator verringert Schadstoffe, aber kein Kohlendioxid.
question-de-tyre_dust =
    Wodurch belastet auch ein Elektroauto seine Umgebung?
    + Durch Reifenabrieb
    + Durch Rollgeräusche
    - Durch Stickoxide beim Beschleunigen
    = Beides wächst mit Tempo und Gewicht. Gleichmäßiges, ruhiges Fahren hilft bei jedem Antrieb.
question-de-note =
    Sie beschädigen ein geparktes Auto, und niemand ist da. Was müssen Sie tun?
    + Eine angemessene Zeit warten
    + Danach unverzüglich die Polizei oder den Halter verständigen
    - Statt zu warten einen Zettel hinterlassen
    = Ein Zettel allein genügt nicht. Wer nicht wartet, begeht Unfallflucht.
question-de-triangle =
    Sie haben auf einer Landstraße eine Panne. Wie warnen Sie andere?
    + Sofort mit dem Warnblinklicht
    + Mit dem Warndreieck in etwa 100 m Entfernung
    - Mit dem Warndreieck etwa 20 m hinter dem Auto
    = Auf der Autobahn steht es weiter entfernt und immer vor einer Kurve oder Kuppe.
question-de-blue_light =
    Ein Fahrzeug nähert sich mit Blaulicht und Einsatzhorn. Was müssen Sie tun?
    + Sofort freie Bahn schaffen
    - Auf der Stelle anhalten
    - Nur Platz machen, wenn es von hinten kommt
    = Erkennen Sie, wohin es will, blinken Sie und weichen Sie gefahrlos aus. Eine Vollbremsung kann ihm den Weg versperren.
question-de-blue_only =
    Ein Streifenwagen fährt mit Blaulicht, aber ohne Einsatzhorn. Was bedeutet das?
    + Es warnt, etwa vor einer Einsatzstelle
    + Dahinter kann ein geschlossener Verband folgen
    - Alle müssen anhalten, bis er außer Sicht ist
    = Freie Bahn verlangt erst Blaulicht mit Horn. Seien Sie trotzdem aufmerksam, denn das Horn kann jederzeit dazukommen.
question-de-blue_at_red =
    Sie stehen vorn an dieser Ampel. Hinter Ihnen kommt ein Rettungswagen mit Blaulicht und Horn nicht durch. Was tun Sie?
    + Vorsichtig über die Haltlinie zur Seite rollen
    - Stehen bleiben und auf Grün warten
    - Vor ihm über die ganze Kreuzung fahren
    = Um Platz zu schaffen, dürfen Sie die Linie so weit wie nötig überfahren, wenn Sie niemanden gefährden.
question-de-siren_unseen =
    Sie fahren auf diese Ampel zu und hören ein Einsatzhorn, sehen aber kein Fahrzeug. Was tun Sie?
    + Das Tempo verringern und die Querstraße absuchen
    + Das Radio leiser stellen
    - Bei Grün zügig queren
    = Zwischen Häusern ist die Richtung schwer zu orten. Das Einsatzfahrzeug kann bei Rot queren.
question-de-minor_crash =
    Bei einem Auffahrunfall auf einer Kreuzung gab es nur Kratzer. Was ist richtig?
    + Nach ein paar Fotos unverzüglich beiseitefahren
    - Die Autos stehen lassen und auf die Polizei warten
    - Ohne Halt weiterfahren
    = Bei geringem Schaden müssen Sie die Fahrbahn räumen. Die Daten tauschen Sie am Rand aus.
question-de-exchange_details =
    Was kann der Unfallgegner von Ihnen verlangen?
    + Name und Anschrift
    + Einen Blick in Führerschein und Fahrzeugschein
    - Eine unterschriebene Erklärung, wer schuld ist
    = Dazu kommen Angaben zur Haftpflichtversicherung. Zur Schuld müssen Sie sich nicht äußern.
question-de-involved =
    Ein Radfahrer weicht Ihrem Auto aus und stürzt, ohne es zu berühren. Was gilt?
    + Ich bin Unfallbeteiligter und muss bleiben
    - Ohne Berührung bin ich lediglich Zeuge
    - Ich darf gleich weiterfahren
    = Beteiligt ist jeder, dessen Verhalten zum Unfall beigetragen haben kann.
question-de-call_police =
    Wann sollten Sie nach einem Unfall die Polizei rufen?
    + Wenn jemand verletzt ist
    + Wenn der andere betrunken wirkt
    - Bei jedem Kratzer
    = Kleine Blechschäden können die Beteiligten selbst aufnehmen, wenn sie sich einig sind.
question-de-emergency_call =
    Sie melden einen Unfall mit Verletzten. Was ist richtig?
    + Die 112 wählen und zuerst den Ort nennen
    + Erst auflegen, wenn die Leitstelle nichts mehr fragt
    - Die 116 117 wählen und die Kennzeichen durchgeben
    = Auf der Autobahn gehört die Fahrtrichtung zum Ort. Die 116 117 ist der ärztliche Bereitschaftsdienst, kein Notruf.
question-de-duty_to_help =
    Sie kommen als Unbeteiligter zu einem Unfall mit Verletzten. Noch hilft niemand. Was gilt?
    + Ich muss helfen, soweit es mir zumutbar ist
    - Helfen müssen nur Ausgebildete
    - Ich muss auch unter eigener Lebensgefahr helfen
    = Unterlassene Hilfeleistung ist strafbar. Absichern und den Notruf wählen kann jeder.
question-de-recovery_position =
    Eine Verletzte ist bewusstlos und atmet normal. Was tun Sie?
    + Sie in die stabile Seitenlage bringen
    + Die Atmung immer wieder prüfen
    - Sie auf dem Rücken lassen und den Kopf auf ein Kissen betten
    = Auf dem Rücken können Zunge oder Erbrochenes die Atemwege verschließen.
question-de-cpr =
    Ein Verletzter reagiert nicht und schnappt nur vereinzelt nach Luft. Der Notruf ist abgesetzt. Was tun Sie?
    + Sofort wiederbeleben
    - Ihn in die Seitenlage bringen und warten
    - Erst gründlich den Puls suchen
    = Schnappatmung ist ein Zeichen für Kreislaufstillstand. Drücken Sie 30-mal kräftig, beatmen Sie zweimal, und machen Sie so weiter.
question-de-helmet =
    Ein gestürzter Motorradfahrer ist bewusstlos. Was gilt für seinen Integralhelm?
    + Ich nehme ihn ab und stütze dabei den Kopf
    - Er bleibt auf jeden Fall auf
    - Ich öffne nur das Visier
    = Nur ohne Helm können Sie die Atemwege freihalten und die Atmung prüfen. Am besten geht es zu zweit.
question-de-bleeding =
    Eine Wunde am Unterarm blutet stark. Was tun Sie?
    + Fest daraufdrücken und einen Druckverband anlegen
    - Sie zuerst mit Wasser auswaschen
    - Sie vorsichtig locker abdecken und warten
    = Starker Blutverlust ist lebensgefährlich, und direkter Druck stillt ihn meist. Ziehen Sie Handschuhe an.
question-de-shock =
    Ein Unfallbeteiligter ist blass, friert und hat kalten Schweiß auf der Stirn. Was tun Sie?
    + Ihn hinlegen und warm halten
    + Den Notruf wählen und bei ihm bleiben
    - Ihn zur Beruhigung etwas herumgehen lassen
    = Das sind Zeichen eines Schocks, hinter dem innere Verletzungen stecken können.
question-de-move_casualty =
    Wann holen Sie einen Verletzten aus dem Auto?
    + Wenn es zu brennen beginnt
    + Wenn er nicht atmet
    - Wenn er ansprechbar ist und über Nackenschmerzen klagt
    = Ohne akute Gefahr bleibt er sitzen und wird betreut, denn Bewegung kann Verletzungen verschlimmern.
question-de-rubbernecking =
    Sie passieren einen Unfall, an dem der Rettungsdienst schon arbeitet. Wie verhalten Sie sich?
    + Aufmerksam weiterfahren
    - Anhalten und fragen, ob ich helfen kann
    - Langsam vorbeirollen, während der Beifahrer filmt
    = Schaulustige behindern die Retter und verursachen Folgeunfälle. Hilflose zu filmen ist strafbar.
question-de-game_hit =
    Sie haben ein Wildschwein angefahren. Es liegt verletzt am Rand. Was tun Sie?
    + Die Stelle absichern und die Polizei rufen
    + Abstand zu dem Tier halten
    - Es einladen und zum Tierarzt bringen
    = Verletztes Wild ist gefährlich und darf nicht mitgenommen werden. Die Polizei verständigt den Jäger.
question-de-tunnel_fire =
    Im Tunnel brennt vor Ihnen ein Lkw, und Rauch breitet sich aus. Was tun Sie?
    + Am Rand halten und zu Fuß zum Notausgang gehen
    + Den Schlüssel im Auto lassen
    - Mit geschlossenen Fenstern im Auto warten
    = Der Rauch tötet in Minuten, auch im Auto. Die Feuerwehr muss Ihr Fahrzeug bewegen können.
question-de-tunnel_jam =
    Im Tunnel kommt der Verkehr für längere Zeit zum Stehen. Was ist richtig?
    + Abstand lassen und den Motor abstellen
    + Auf Durchsagen im Radio achten
    - In einer Pannenbucht wenden
    = Der Abstand erschwert das Übergreifen eines Feuers. Wenden ist im Tunnel verboten.
question-de-engine_fire =
    Unter Ihrer Motorhaube quillt während der Fahrt dunkler Rauch hervor. Was tun Sie?
    + Anhalten, alle aussteigen lassen und die 112 rufen
    - Anhalten und die Haube weit öffnen
    - Bis zur nächsten Tankstelle fahren
    = Frische Luft facht das Feuer an. Bringen Sie sich mit Abstand in Sicherheit.
question-de-brake_failure =
    Im Gefälle lässt die Fußbremse immer mehr nach. Was hilft?
    + Herunterschalten
    + Die Feststellbremse dosiert einsetzen
    - Auskuppeln und den Motor abstellen
    = Nutzen Sie die Motorbremse, und halten Sie an, sobald es geht. Überhitzte Bremsen müssen abkühlen.
question-de-towing_rules =
    Sie schleppen ein Auto ab, das auf der Autobahn liegen geblieben ist. Was gilt?
    + Beide Fahrzeuge schalten das Warnblinklicht ein
    + Ich muss an der nächsten Ausfahrt abfahren
    - Ich darf bis zur Ausfahrt meiner Werkstatt bleiben
    = Der langsame Schleppzug ist dort ein Hindernis. Von außerhalb dürfen Sie mit ihm gar nicht erst auffahren.
question-de-towing_rope =
    Ihr Auto wird mit einem Seil abgeschleppt. Worauf achten Sie am Steuer?
    + Das Seil bleibt straff
    + Das Lenkschloss ist entriegelt
    - Das Bremsen überlasse ich dem Zugfahrzeug
    = Ein Seil kann nur ziehen. Bei Automatik- und Elektroautos prüfen Sie vorher in der Anleitung, ob Abschleppen erlaubt ist.
question-de-jump_start =
    Wie klemmen Sie Starthilfekabel an?
    + Zuerst Rot an beide Pluspole
    - Rot von Plus des einen zu Minus des anderen Autos
    - Zuletzt Schwarz direkt an den Pluspol der leeren Batterie
    = Schwarz führt danach vom Minuspol des Spenders zu einem Massepunkt des Pannenautos. So entsteht kein Funke an der Batterie.
question-de-dangerous_goods =
    Ein Tankwagen mit orangefarbenen Tafeln ist verunglückt, und Flüssigkeit läuft aus. Was tun Sie?
    + Großen Abstand halten und nicht rauchen
    + Beim Notruf die Zahlen auf der Tafel nennen
    - Am Geruch prüfen, was ausläuft
    = Die Tafeln kennzeichnen Gefahrgut. Lesen Sie die Zahlen nur ab, wenn das aus sicherer Entfernung geht.
question-de-oil_spill =
    Ihr Auto hat auf der Straße eine Ölspur hinterlassen. Was müssen Sie tun?
    + Die Stelle kenntlich machen und die Beseitigung veranlassen
    - Sie mit Wasser in den Gully spülen
    - Nichts, dafür ist die Straßenreinigung zuständig
    = Öl ist für Zweiräder wie Glatteis und gefährdet das Grundwasser. Rufen Sie Polizei oder Feuerwehr.
question-de-horn =
    Wann dürfen Sie hupen?
    + Wenn ich mich oder andere gefährdet sehe
    + Um außerorts das Überholen anzukündigen
    - Um jemanden auf die grüne Ampel hinzuweisen
    = Die Hupe ist ein Warnzeichen und sonst nichts. Dasselbe gilt für die Lichthupe.
question-de-papers =
    Was müssen Sie bei einer Kontrolle vorzeigen können?
    + Den Führerschein
    + Die Zulassungsbescheinigung Teil I
    - Die Zulassungsbescheinigung Teil II
    = Teil II ist der frühere Fahrzeugbrief und liegt zu Hause sicherer.
question-de-hazard_lights_use =
    Wann dürfen Sie das Warnblinklicht einschalten?
    + Wenn ich auf der Autobahn sehr langsam fahren muss
    - Wenn ich kurz im Haltverbot stehe
    - Wenn ich mich fürs Einlassen bedanken will
    = Es ist erlaubt, wenn Ihr Fahrzeug andere gefährdet oder Sie vor einer Gefahr warnen.
question-de-class_b =
    Was dürfen Sie mit Klasse B fahren?
    + Einen Kleinbus bis 3,5 t mit acht Fahrgastplätzen
    + Einen Roller mit 50 Kubik und 45 km/h
    - Einen leeren 7,5-Tonner
    = Es zählt die zulässige Gesamtmasse, nicht das Gewicht. Die Klassen AM und L sind eingeschlossen.
question-de-b96 =
    Pkw und Wohnanhänger haben zusammen 4.000 kg zulässige Gesamtmasse, der Anhänger allein 1.600 kg. Was berechtigt Sie dazu?
    + Klasse B mit Schlüsselzahl 96
    + Klasse BE
    - Klasse B nach der Probezeit
    = Die Schlüsselzahl 96 reicht bis 4.250 kg für den Zug. BE erlaubt Anhänger bis 3.500 kg.
question-de-automatic_code =
    Mit welchem Eintrag zur Klasse B dürfen Sie einen Schaltwagen fahren?
    + Mit der Schlüsselzahl 197
    - Mit der Schlüsselzahl 78
    - Mit der Schlüsselzahl 78 nach zwei Jahren Fahrpraxis
    = Die 78 beschränkt auf Automatik. Die 197 zeigt, dass Sie trotz Automatikprüfung das Schalten nachgewiesen haben.
question-de-probation =
    Wie lange dauert die Probezeit?
    + In der Regel zwei Jahre
    + Vier Jahre, wenn ein Aufbauseminar angeordnet wurde
    - Immer mindestens bis zum 21. Geburtstag
    = Sie beginnt mit der ersten Erteilung, gleich in welchem Alter.
question-de-probation_course =
    Wann wird in der Probezeit ein Aufbauseminar angeordnet?
    + Nach einem einzigen Rotlichtverstoß
    + Nach einem Verstoß mit dem Handy am Steuer
    - Nach zwei Verwarnungen wegen abgelaufener Parkscheine
    = Es genügen ein schwerwiegender oder zwei weniger schwerwiegende Verstöße, die ins Fahreignungsregister kommen.
question-de-course_missed =
    Sie nehmen an einem angeordneten Aufbauseminar nicht fristgerecht teil. Was geschieht?
    + Die Fahrerlaubnis wird entzogen
    - Ich zahle stattdessen ein Bußgeld
    - Die Probezeit verlängert sich um ein weiteres Jahr
    = Eine neue gibt es erst, wenn Sie die Teilnahme nachweisen.
question-de-accompanied =
    Was muss die Begleitperson beim Begleiteten Fahren ab 17 erfüllen?
    + Sie ist mindestens 30 Jahre alt
    + Sie ist in der Prüfungsbescheinigung eingetragen
    - Sie ist mit dem Fahrer verwandt
    = Außerdem braucht sie seit fünf Jahren die Klasse B und darf bei Antragstellung höchstens einen Punkt haben.
question-de-accompanied_role =
    Sie fahren mit 17 in Begleitung. Was ist richtig?
    + Verantwortlicher Fahrzeugführer bin ich
    - Die Begleitperson soll mitlenken
    - Die Begleitperson darf betrunken sein
    = Die Begleitperson berät nur. Ab 0,5 Promille oder unter Drogen darf sie nicht begleiten.
question-de-ban_or_withdrawal =
    Was unterscheidet ein Fahrverbot von der Entziehung der Fahrerlaubnis?
    + Nach dem Fahrverbot bekomme ich den Führerschein zurück
    + Nach der Entziehung muss ich eine neue beantragen
    - Während des Fahrverbots bleibt der Arbeitsweg erlaubt
    = Ein Fahrverbot ist befristet, mit der Entziehung erlischt die Fahrerlaubnis. Wer trotzdem fährt, macht sich strafbar.
question-de-licence_validity =
    Ein neuer Führerschein der Klasse B ist 15 Jahre gültig. Was ist danach nötig?
    + Nur ein neues Dokument
    - Eine neue Theorieprüfung
    - Eine Fahrprobe bei einer Fahrschule
    = Befristet ist die Karte, nicht die Fahrerlaubnis.
question-de-lend_car =
    Ein Freund ohne Fahrerlaubnis möchte mit Ihrem Auto üben. Wo dürfen Sie das zulassen?
    + Auf einem abgesperrten Verkehrsübungsplatz
    - Sonntags auf einem offenen Supermarktparkplatz
    - Auf einem Feldweg, wenn ich danebensitze
    = Öffentlich ist jede Fläche, die allgemein zugänglich ist. Dort machen sich Fahrer und Halter strafbar.
question-de-insurance =
    Was zahlt die vorgeschriebene Kfz-Haftpflichtversicherung?
    + Schäden am Auto des Unfallgegners
    + Die Behandlung meiner verletzten Mitfahrer
    - Schäden an meinem eigenen Auto
    = Sie ersetzt, was Sie anderen zufügen. Für das eigene Auto gibt es die freiwillige Kaskoversicherung.
question-de-inspection =
    Woran erkennen Sie, wann die nächste Hauptuntersuchung fällig ist?
    + An der Plakette auf dem hinteren Kennzeichen
    + An der Zulassungsbescheinigung Teil I
    - An der Serviceanzeige im Cockpit
    = Ein neuer Pkw muss nach drei Jahren hin, danach alle zwei. Die Inspektion in der Werkstatt ersetzt das nicht.
question-de-modifications =
    Sie wollen andere Felgen und ein Sportfahrwerk einbauen. Was gilt?
    + Ohne Genehmigung kann die Betriebserlaubnis erlöschen
    + Es kann eine Abnahme durch einen Prüfer nötig sein
    - Was im Handel erhältlich ist, darf ich auch einbauen
    = Die Teile müssen für Ihr Fahrzeug genehmigt sein. Beachten Sie die Auflagen in den beiliegenden Papieren.
question-de-moving_house =
    Sie ziehen innerhalb Ihrer Stadt um. Was müssen Sie ändern lassen?
    + Die Anschrift in der Zulassungsbescheinigung Teil I
    - Den Führerschein
    - Das Kennzeichen, wenn es ein anderer Stadtteil ist
    = Der Halter muss erreichbar bleiben. Auf dem Führerschein steht keine Anschrift.
question-de-seasonal_plate =
    Ihr Cabrio hat ein Saisonkennzeichen mit den Zahlen 04 und 10. Was gilt im Dezember?
    + Es darf nicht auf öffentlichen Straßen parken
    - Es darf am Straßenrand stehen, aber nicht fahren
    - Kurze Probefahrten sind erlaubt
    = Außerhalb der Monate April bis Oktober gehört es auf Privatgrund.
question-de-borrowed_defect =
    Ein geliehenes Auto hat abgefahrene Reifen. Wer ist verantwortlich, wenn Sie damit fahren?
    + Ich als Fahrer
    + Der Halter, der die Fahrt zulässt
    - Die letzte Prüfstelle
    = Beide müssen für den vorschriftsmäßigen Zustand sorgen. Prüfen Sie ein fremdes Auto vor der Fahrt.
question-de-defect_on_way =
    Unterwegs fallen bei starkem Regen die Scheibenwischer aus. Was müssen Sie tun?
    + Das Auto auf kürzestem Weg aus dem Verkehr nehmen
    - Mit Warnblinklicht langsam bis zum Ziel fahren
    - Den Mangel binnen einer Woche beheben
    = Das gilt für jeden Mangel, der die Sicherheit wesentlich beeinträchtigt und sich nicht gleich beheben lässt.
question-de-child_restraint =
    Welches Kind braucht im Pkw einen Kindersitz?
    + Zehn Jahre alt, 140 cm groß
    - Elf Jahre alt, 152 cm groß
    - Zwölf Jahre alt, 145 cm groß
    = Die Pflicht endet mit dem zwölften Geburtstag oder bei 150 cm, je nachdem, was zuerst eintritt.
question-de-belt_duty =
    Wann dürfen Sie ohne Gurt fahren?
    + Beim Rangieren im Schritttempo auf einem Parkplatz
    - Auf kurzen Wegen in einer Tempo-30-Zone
    - In der Schwangerschaft
    = Schon einen Aufprall mit 30 km/h kann niemand mit den Armen abfangen. Schwangere führen den Beckengurt unter dem Bauch.
question-de-passengers =
    Ihr Pkw hat fünf Plätze mit Gurt, Sie sind aber zu sechst. Was ist erlaubt?
    + Zweimal zu fahren
    - Zwei Kinder mit einem Gurt zu sichern
    - Eine Person im angehängten Wohnwagen mitzunehmen
    = Jeder braucht einen eigenen Platz mit Gurt. In Wohnanhängern darf niemand mitfahren.
question-de-dog =
    Wie nehmen Sie einen Hund richtig mit?
    + In einer gesicherten Box
    + Im Laderaum hinter einem stabilen Gitter
    - Auf dem Schoß eines angeschnallten Beifahrers
    = Ein ungesichertes Tier kann Sie stören und wird bei einem Aufprall zum Geschoss.
question-de-camera_app =
    Was gilt während der Fahrt für Warnungen vor Blitzern?
    + Ich darf die Warnfunktion einer Navi-App nicht nutzen
    + Ein Radarwarner darf nicht betriebsbereit an Bord sein
    - Auch Meldungen im Radio darf ich nicht hören
    = Verboten sind Geräte und Funktionen, die Kontrollen anzeigen oder stören. Das Navi selbst bleibt erlaubt.
question-de-police_stop =
    Ein Streifenwagen vor Ihnen zeigt „Bitte folgen“. Was tun Sie?
    + Ihm nachfahren
    - Sofort am Rand anhalten
    - Weiterfahren, wenn ich nichts falsch gemacht habe
    = Die Polizei darf auch ohne Anlass kontrollieren und führt Sie zu einer sicheren Stelle.
question-de-racing =
    Was kann als verbotenes Kraftfahrzeugrennen bestraft werden?
    + Ein spontanes Beschleunigungsduell an der Ampel
    + Allein rücksichtslos so schnell wie möglich zu rasen
    - Erst ein vorher verabredetes Rennen mit Schaden
    = Weder eine Absprache noch ein Unfall ist nötig. Es drohen Haft und der Verlust von Fahrerlaubnis und Auto.
question-de-coercion =
    Was kann eine strafbare Nötigung sein?
    + Anhaltendes dichtes Auffahren mit Lichthupe
    + Einen anderen absichtlich auszubremsen
    - Außerorts aus großem Abstand das Überholen kurz anzublinken
    = Wer andere mit dem Auto zu etwas zwingt, begeht mehr als eine Ordnungswidrigkeit.
question-de-noise =
    Was ist als unnötige Belästigung verboten?
    + Türen übermäßig laut zuzuschlagen
    + Innerorts zum Spaß störend hin und her zu fahren
    - Nachts im Wohngebiet den Motor zu starten
    = Vermeidbarer Lärm und vermeidbare Abgase sind zu jeder Tageszeit verboten, nötige Fahrten nicht.
question-de-car_wash =
    Wo waschen Sie Ihr Auto umweltgerecht?
    + Auf einem Waschplatz mit Ölabscheider
    - Auf dem eigenen Rasen
    - Am Straßenrand neben einem Gully
    = Das Waschwasser enthält Öl, Ruß und Schwermetalle. Gullys führen oft direkt in einen Bach.
