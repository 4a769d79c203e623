question-ball =
    Kurz vor Ihnen rollt ein Ball auf die Fahrbahn. Was tun Sie?
    + Sofort bremsen
    + Damit rechnen, dass ein Kind hinterherläuft
    - Ausweichen und das Tempo halten
    - Erst bremsen, wenn ein Kind auftaucht
    - Hupen, damit ihm niemand nachläuft
    = Ein Kind, das einem Ball nachläuft, achtet nicht auf den Verkehr. Bremsen Sie, bevor Sie jemanden sehen.
question-parked_row =
    Sie fahren an geparkten Autos vorbei. Wovon müssen Sie ausgehen?
    + Eine Tür kann sich plötzlich öffnen
    + Zwischen den Autos kann jemand hervortreten
    - Kinder hören mich kommen und warten
    - Wer aussteigen will, sieht vorher in den Außenspiegel
    - An leeren Autos darf ich dicht vorbeifahren
    = Geparkte Autos verdecken Menschen, und ihre Türen ragen etwa einen Meter in die Fahrbahn. Halten Sie Abstand oder fahren Sie langsamer.
question-pulling_out =
    Woran erkennen Sie, dass ein geparktes Auto gleich losfahren könnte?
    + Die Vorderräder drehen sich zur Fahrbahn
    + Die Bremsleuchten sind gerade angegangen
    - Die Außenspiegel klappen gerade ein
    - Licht und Scheibenwischer sind gerade ausgegangen
    - Die Blinker leuchten auf, während der Fahrer weggeht
    = Lichter, Abgase, ein Mensch am Steuer und einschlagende Räder kündigen das Anfahren an, oft ohne Blinker.
question-blind_bend =
    Wie schnell dürfen Sie in eine unübersichtliche Kurve fahren?
    + So, dass ich innerhalb der einsehbaren Strecke halten kann
    - So schnell wie erlaubt, wenn kein Schild vor ihr warnt
    - So schnell wie das Auto vor mir, wenn es nicht bremst
    - So schnell, wie die Reifen sicher haften
    = Ein Tempolimit ist eine Obergrenze. Gleich hinter der Kurve können ein Stau, ein Fußgänger oder ein Traktor sein.
question-deer =
    In der Dämmerung quert vor Ihnen ein Reh die Straße. Was tun Sie?
    + Stark abbremsen, weil weitere folgen können
    - Das Tempo halten, weil die Straße nun frei ist
    - Aufblenden, um weitere zu verscheuchen
    - Mich darauf einstellen, scharf auszuweichen
    = Wild zieht in Gruppen und erstarrt im grellen Licht. Steht ein Tier im Weg, bremsen Sie voll und halten die Spur.
question-false_signal =
    Sie warten an einer Einmündung. Ein Auto auf der Vorfahrtstraße blinkt, als wolle es in Ihre Straße abbiegen. Wann können Sie sich darauf verlassen?
    + Wenn es langsamer wird und einzulenken beginnt
    - Sobald der Blinker angeht
    - Wenn es seit drei oder vier Sekunden blinkt
    - Wenn der Fahrer zu mir herübergesehen hat
    = Der Blinker kann vergessen sein oder einer späteren Einfahrt gelten. Verlassen Sie sich darauf, was das Auto tut.
question-look_far =
    Wohin richten Sie beim Fahren den Blick?
    + Weit voraus, dazu in die Nähe und zu den Seiten
    - Fest auf die Bremsleuchten des Autos direkt vor mir
    - Kurz vor die Motorhaube, um Löcher und Hindernisse zu sehen
    - Auf die Mittellinie, um sicher die Spur zu halten
    = Wer weit vorausschaut, gewinnt Zeit. Ein beweglicher Blick erfasst auch, was von der Seite und von hinten kommt.
question-long_vehicle =
    Ein Lastzug vor Ihnen blinkt { $kerbside }, holt aber nach { $offside } aus. Was tun Sie?
    + Zurückbleiben und warten, bis er abgebogen ist
    - In der Lücke langsam { $kerbside } vorbeifahren
    - Annehmen, dass der Fahrer zur falschen Seite blinkt
    - In die Lücke fahren und neben ihm warten
    = Lange Fahrzeuge holen aus, weil ihre Hinterräder die Kurve schneiden. Die Lücke schließt sich gleich wieder.
question-double_speed =
    Sie verdoppeln Ihre Geschwindigkeit. Wie ändert sich der Bremsweg?
    + Er wird etwa viermal so lang
    - Er wird etwa doppelt so lang
    - Er wird etwa dreimal so lang
    - Er wächst etwa um die Hälfte
    = Die Energie, die die Bremsen abbauen müssen, wächst mit dem Quadrat der Geschwindigkeit.
question-tailgated =
    Hinter Ihnen fährt jemand viel zu dicht auf. Was hilft?
    + Gas wegnehmen und nach vorn mehr Abstand lassen
    - Zur Warnung einmal kurz und scharf bremsen
    - Etwas schneller als erlaubt fahren, um wegzukommen
    - Nach vorn aufschließen und so hinten Platz schaffen
    = Mit mehr Platz nach vorn können Sie sanft bremsen. Das gibt dem Drängler die Zeit, die er sich selbst nicht lässt.
question-thinking =
    Was verlängert den Weg, den Sie zurücklegen, bevor Sie zu bremsen beginnen?
    + Müdigkeit
    + Höhere Geschwindigkeit
    - Abgefahrene Bremsbeläge
    - Nasse Fahrbahn
    - Schwere Ladung
    = Der Reaktionsweg ist Geschwindigkeit mal Reaktionszeit. Bremsen, Ladung und Fahrbahn wirken sich erst beim Bremsen aus.
question-behind_lorry =
    Warum halten Sie hinter einem großen Lkw viel Abstand?
    + Ich sehe mehr von der Straße vor mir
    + Sein Fahrer kann mich im Spiegel sehen
    - Er hat einen kürzeren Bremsweg als ein Pkw
    - Sein Windschatten bremst mich
    - Er muss mich dann überholen lassen
    = Dicht hinter einem Lkw sehen Sie nur seine Türen, und sein Fahrer sieht Sie gar nicht.
question-downhill =
    Wie halten Sie auf einem langen, steilen Gefälle das Tempo niedrig?
    + Einen kleinen Gang wählen, damit der Motor mitbremst
    - Im höchsten Gang bleiben und ständig leicht bremsen
    - Im Leerlauf rollen und vor jeder Kurve bremsen
    - Die Kupplung treten und mit dem Fuß bremsen
    = Dauernd betätigte Bremsen überhitzen und lassen nach. Der Motor bremst beliebig lange.
question-blocked_exit =
    Sie wollen geradeaus fahren und haben Grün, doch der Stau hinter der Kreuzung reicht bis an sie heran. Was tun Sie?
    + An der Haltlinie warten, bis hinter der Kreuzung Platz ist
    - Dem Vordermann langsam folgen, solange die Ampel noch Grün zeigt
    - Einfahren und in der Mitte warten, bis es weitergeht
    - Vorziehen und auf der Fußgängerfurt anhalten
    = Grün gilt nur bei freiem Weg. In der Kreuzung würden Sie nach dem Umschalten den Querverkehr blockieren.
question-red_no_turn =
    Sie wollen an dieser Ampel { $kerbside } abbiegen. Es gibt keinerlei Pfeil, und niemand kommt. Was tun Sie?
    + Vor der Haltlinie auf Grün warten
    - Anhalten und abbiegen, wenn alles frei ist
    - Langsam abbiegen und auf Fußgänger achten
    - Über die Linie vorziehen und an der Ecke warten
    = Hier gilt Rot für alle, gleich in welche Richtung sie fahren.
question-red_turn =
    Sie wollen an dieser Ampel { $kerbside } abbiegen, und kein Schild verbietet es. Was gilt?
    + Ich darf abbiegen, muss aber erst anhalten und Vorrang gewähren
    - Ich darf ohne Anhalten abbiegen, wenn frei ist
    - Ich muss anhalten und auf Grün warten
    - Nach dem Anhalten habe ich Vorrang vor Fußgängern
    = Hier dürfen Sie bei Rot { $kerbside } abbiegen, aber erst nach vollständigem Halt, und alle anderen haben Vorrang.
question-amber_stop =
    Die Ampel schaltet um, während Sie sich nähern. Was bedeutet dieses Licht?
    + Anhalten, sofern das noch gefahrlos möglich ist
    - Weiterfahren, wenn ich es vor Rot über die Linie schaffe
    - Langsamer werden und vorsichtig durchfahren, wenn frei ist
    - Anhalten, notfalls mit einer Vollbremsung
    = Gelb ist ein Haltesignal. Fahren Sie nur weiter, wenn Bremsen jetzt einen Unfall riskieren würde.
question-amber_warns =
    Die Ampel schaltet um, während Sie sich nähern. Was bedeutet dieses Licht?
    + Gleich kommt Rot: anhalten, wenn es sicher geht
    - Beschleunigen, um noch vor Rot durchzukommen
    - Sofort anhalten, auch wenn ich schon in der Kreuzung bin
    - Den Querverkehr durchlassen und dann weiterfahren
    = Hier ist Gelb eine Warnung. Verboten ist es, die Linie bei Rot zu überfahren.
question-red_amber =
    Was bedeuten diese Lichter?
    + Gleich kommt Grün, aber ich muss noch warten
    - Ich darf fahren, wenn die Kreuzung frei ist
    - Gleich kommt Grün, ich darf langsam anfahren
    - Grün ist gerade vorbei, ich muss gleich anhalten
    = Rot und Gelb zusammen heißen noch Halt. Der Querverkehr hat die Kreuzung vielleicht noch nicht geräumt.
question-officer =
    Ihre Ampel zeigt Grün, aber ein Polizist, der den Verkehr regelt, gebietet Halt. Was tun Sie?
    + Anhalten und warten, bis er die Fahrt freigibt
    - Der Ampel folgen, denn sie geht vor
    - Kurz anhalten und weiterfahren, wenn noch Grün ist
    - Langsam einfahren und andere durchlassen
    = Zeichen der Polizei gehen Ampeln und Schildern vor.
question-rails_queue =
    Der Verkehr stockt an einem Bahnübergang. Wann fahren Sie darauf?
    + Wenn dahinter Platz für mein ganzes Auto ist
    - Wenn der Vordermann die Gleise verlassen hat
    - Sobald die Schranken offen sind und kein Licht blinkt
    - Wenn links und rechts kein Zug zu sehen ist
    = Die Warnung kann jederzeit beginnen, und ein Zug kann nicht für Sie halten. Bleiben Sie nie auf den Gleisen stehen.
question-lane_change =
    In welcher Reihenfolge wechseln Sie sicher den Fahrstreifen?
    + Spiegel, Blinker, Schulterblick, Wechsel
    - Spiegel, Schulterblick, Wechsel, Blinker
    - Blinker, Spiegel, Wechsel, Schulterblick
    - Blinker, Schulterblick, Wechsel, Spiegel
    = Erst prüfen, ob es geht, dann ankündigen und unmittelbar vorher noch einmal hinsehen.
question-blind_spot =
    Wie stellen Sie fest, ob jemand im toten Winkel ist?
    + Mit einem Blick über die Schulter
    - Mit einem genauen Blick in den Außenspiegel
    - Mit Innenspiegel und Außenspiegel nacheinander
    - Indem ich blinke und eine Reaktion abwarte
    = Der tote Winkel ist der Bereich neben Ihnen, den kein Spiegel zeigt. Ein ganzes Auto passt hinein. Sie müssen den Kopf drehen.
question-overtaken =
    Ein anderes Auto hat begonnen, Sie zu überholen. Was tun Sie?
    + Die Spur halten und nicht beschleunigen
    + Gas wegnehmen, wenn es Platz zum Einscheren braucht
    - Etwas Gas geben, wenn ich unter dem Limit bin
    - Scharf bremsen, damit es eher vorbei ist
    - Zur Mitte ziehen, wenn ich es für gefährlich halte
    = Je eher es vorbei ist, desto eher verlässt es die Gegenfahrbahn, ob das Manöver klug war oder nicht.
question-where_not_overtake =
    Wo dürfen Sie auf einer Straße mit Verkehr in beiden Richtungen nicht zum Überholen ansetzen?
    + Kurz vor einer Kuppe
    + Vor einer unübersichtlichen Kurve
    - An einer langen, freien Steigung
    - Auf einer übersichtlichen Geraden im Wald
    - Nach einer Kurve bei freier Sicht
    = Sie müssen sehen können, dass die ganze benötigte Strecke frei ist und frei bleibt.
question-reversing_unsure =
    Sie müssen zurücksetzen und wissen nicht, ob hinter Ihnen etwas ist. Was tun Sie?
    + Aussteigen und nachsehen
    + Mich von jemandem einweisen lassen
    - Kurz hupen und langsam zurücksetzen
    - Auf die Spiegel vertrauen und Schritttempo fahren
    - Mit Warnblinklicht vorsichtig zurücksetzen
    = Ein kleines Kind oder ein niedriger Pfosten ist in keinem Spiegel zu sehen.
question-ring_no_signal =
    Sie wollen einen Kreisverkehr an der dritten Ausfahrt verlassen. Wann beginnen Sie, { $kerbside } zu blinken?
    + Sobald ich an der zweiten Ausfahrt vorbei bin
    - Schon in der Zufahrt, vor dem Einfahren
    - Sobald ich im Kreisverkehr bin
    - Sobald ich an der ersten Ausfahrt vorbei bin
    = Hier zählt das Blinken beim Verlassen. Es zeigt den Wartenden an Ihrer Ausfahrt, dass sie fahren können.
question-turn_walker =
    Sie biegen in eine Straße ab, die gerade jemand zu Fuß überquert. Was tun Sie?
    + Warten und die Person hinübergehen lassen
    - Zuerst fahren, wenn dort kein Zebrastreifen ist
    - Langsam vor ihr vorbeifahren
    - Kurz hupen, damit sie stehen bleibt und wartet
    = Wer die Straße überquert, in die Sie abbiegen, hat Vorrang.
question-stopped_at_crossing =
    Das Auto auf dem Fahrstreifen neben Ihnen hält vor einem Fußgängerüberweg. Sie sehen dort niemanden. Was tun Sie?
    + Ebenfalls anhalten, ohne vorbeizufahren
    - Weiterfahren, da mein Fahrstreifen frei ist
    - Etwas langsamer werden und vorbeifahren
    - Mit sicherem Seitenabstand vorbeifahren
    = Es hält wohl für jemanden, den es verdeckt und der gleich auf Ihren Fahrstreifen tritt.
question-bus_stop =
    Auf der anderen Straßenseite hält ein Bus an der Haltestelle. Wovon müssen Sie ausgehen?
    + Fahrgäste können hinter ihm hervortreten
    + Jemand kann über die Straße zum Bus rennen
    - Fahrgäste warten mit dem Queren, bis er abgefahren ist
    - Auf meiner Straßenseite besteht keine Gefahr
    - Wer hinter ihm steht, kann mich kommen sehen
    = Fahrgäste denken an den Bus und nicht an Sie, und der Bus verdeckt sie bis zuletzt.
question-cyclist_turn =
    Kurz vor Ihnen fährt ein Radfahrer, und Sie wollen gleich { $kerbside } abbiegen. Was tun Sie?
    + Dahinter bleiben, bis er an der Einmündung vorbei ist
    - Blinken, mit viel Abstand überholen und vor ihm abbiegen
    - Neben ihn fahren und warten, bis er zurückbleibt
    - Zuerst abbiegen, wenn er sich umgesehen und mich bemerkt hat
    = Radfahrer sind schneller, als es scheint. Das Abbiegen vor einem eben überholten Rad führt oft zu tödlichen Unfällen.
question-motorcycle_seen =
    Warum nimmt man einem Motorrad an Kreuzungen leicht die Vorfahrt?
    + Es ist schmal und wird leicht verdeckt
    + Sein Tempo ist schwer zu schätzen
    - Es wirkt näher, als es in Wirklichkeit ist
    - Es scheint schneller zu kommen, als es fährt
    - Es muss am Tag ohne Licht fahren
    = Eine Dachsäule kann ein ganzes Motorrad verdecken. Schauen Sie zweimal, und bewegen Sie dabei den Kopf.
question-slow_walker =
    Ihre Ampel wird grün, während ein älterer Mensch noch vor Ihnen die Straße quert. Was tun Sie?
    + Warten, bis er in Ruhe hinübergegangen ist
    - Vorsichtig anrollen, um zu zeigen, dass Grün ist
    - Langsam vor ihm vorbeifahren
    - Ihn zurückwinken, da ich jetzt an der Reihe bin
    = Grün erlaubt nie, jemanden zu gefährden. Wer gedrängt wird, stürzt leicht oder kehrt um.
question-horse =
    Wie fahren Sie an einem Reiter vorbei?
    + Sehr langsam, leise und mit großem Abstand
    - Zügig, damit es schnell vorbei ist
    - Langsam und nach kurzem Hupen zur Warnung
    - Langsam und dicht, ohne die Spur zu verlassen
    = Ein erschrecktes Pferd springt eine Wagenbreite zur Seite, ganz gleich, was der Reiter tut.
question-aquaplaning =
    Bei starkem Regen wird die Lenkung plötzlich leicht. Was tun Sie?
    + Gas wegnehmen und das Lenkrad gerade halten
    - Kräftig bremsen, bis sie wieder normal ist
    - Vorsichtig hin und her lenken, um Haftung zu finden
    - Herunterschalten, damit die Reifen besser greifen
    = Die Reifen schwimmen auf. Sie greifen wieder, wenn Sie langsamer werden, und müssen dann geradeaus stehen.
question-fog_beam =
    Wie fahren Sie bei dichtem Nebel richtig?
    + Mit Abblendlicht
    + So, dass ich innerhalb der Sichtweite anhalten kann
    - Mit Fernlicht, um weiter zu sehen
    - Dicht hinter einem Auto, dessen Rücklichter mich führen
    - Nur mit Standlicht, um nicht zu blenden
    = Nebel wirft Fernlicht zurück. Sich an fremde Rücklichter zu hängen wirkt sicher, lässt aber keinen Platz zum Halten.
question-dazzled =
    Nachts blendet Sie der Gegenverkehr. Was tun Sie?
    + Langsamer fahren
    + Nach { $kerbside } zum Fahrbahnrand schauen
    - Selbst aufblenden, bis der andere abblendet
    - In die Scheinwerfer sehen, um den Abstand zu schätzen
    - Das Tempo halten und der Mittellinie folgen
    = Der Fahrbahnrand führt Sie, ohne zu blenden. Danach brauchen die Augen einige Sekunden Erholung.
question-ice_first =
    Wo bildet sich an einem kalten Morgen zuerst Glätte?
    + Auf Brücken
    + Auf Abschnitten, die im Schatten liegen
    - In der Mitte langer Tunnel
    - Auf viel befahrenen Stadtstraßen
    - An Hängen, die zur Sonne liegen
    = Eine Brücke kühlt auch von unten aus, und im Schatten hält sich der Nachtfrost am längsten.
question-skid =
    Auf glatter Straße bricht das Heck nach links aus. Was tun Sie?
    + Gas wegnehmen und nach links lenken
    - Gas wegnehmen und nach rechts lenken
    - Scharf bremsen und nach links lenken
    - Vorsichtig die Feststellbremse ziehen
    = Lenken Sie dorthin, wohin das Heck rutscht. So zeigen die Vorderräder weiter in die gewünschte Richtung.
question-flood =
    Sie sind gerade durch tiefes Wasser gefahren. Was tun Sie danach?
    + Langsam weiterfahren und dabei die Bremsen prüfen
    - Darauf vertrauen, dass der Fahrtwind die Bremsen trocknet
    - Anhalten und die Bremsen abtropfen lassen
    - Eine Weile möglichst nicht bremsen
    = Nasse Bremsen wirken mitunter kaum. Leichtes Bremsen prüft und trocknet sie.
question-door =
    Sie haben am Straßenrand geparkt. Wie öffnen Sie die Tür?
    + Nach einem Blick in den Spiegel und über die Schulter
    - Langsam, damit andere noch ausweichen können
    - Nachdem ich genau auf Motoren gehorcht habe
    - Sobald das Warnblinklicht die anderen warnt
    = Fahrräder und Elektroautos sind fast lautlos. Wer mit der türfernen Hand öffnet, dreht sich von selbst zum Schauen.
question-abs =
    Wie bremsen Sie im Notfall mit einem Antiblockiersystem?
    + Das Pedal voll durchtreten und halten
    - Das Pedal pumpen, damit die Räder nicht blockieren
    - Voll bremsen und nachlassen, wenn das Pedal pulsiert
    - Erst sanft und dann stärker bremsen
    = Das Pulsieren zeigt, dass das System arbeitet. Die Räder drehen sich weiter, und das Auto bleibt lenkbar.
question-soft_tyres =
    Was bewirkt zu niedriger Reifendruck?
    + Der Verbrauch steigt
    + Die Reifen können überhitzen und platzen
    - Der Bremsweg wird kürzer
    - Die Lenkung wird leichter und genauer
    - Das Profil nutzt sich vor allem in der Mitte ab
    = Ein weicher Reifen walkt und verwandelt Energie in Wärme. Prüfen Sie den Druck am kalten Reifen.
question-oil_light =
    Während der Fahrt leuchtet die rote Öldruckleuchte auf. Was tun Sie?
    + Sofort an sicherer Stelle anhalten und den Motor abstellen
    - Langsam nach Hause fahren und dort Öl nachfüllen
    - Beim nächsten Tanken den Ölstand prüfen
    - Schonend weiterfahren und anhalten, wenn der Motor heiß wird
    = Ohne Öldruck kann ein Motor in Minuten festgehen. Rote Leuchten heißen anhalten, gelbe heißen prüfen lassen.
question-save_fuel =
    Was spart Kraftstoff?
    + Vorausschauen und früh vom Gas gehen
    + Einen leeren Dachträger abbauen
    - Den Motor vor der Fahrt warmlaufen lassen
    - Lange in einem kleinen Gang bleiben
    - Das Tempo halten und spät bremsen
    = Jedes Bremsen vernichtet bereits verbrannten Kraftstoff, und alles auf dem Dach erhöht den Luftwiderstand.
question-child_seat =
    Darf ein rückwärts gerichteter Kindersitz auf einen Beifahrersitz mit aktivem Airbag?
    + Nein, auch nicht, wenn hinten alle Plätze besetzt sind
    - Ja, wenn der Sitz ganz nach hinten geschoben ist
    - Ja, denn der Airbag fängt das Kind auf
    - Nein, außer auf kurzen und langsamen Fahrten
    = Der Airbag trifft einen solchen Sitz mit einer Wucht, die das Kind töten kann.
question-sleepy =
    Auf langer Fahrt werden Ihnen die Lider schwer. Was hilft wirklich dagegen?
    + An sicherer Stelle anhalten und kurz schlafen
    - Ein Fenster öffnen und die Heizung abstellen
    - Langsamer fahren und mehr Abstand halten
    - Laute Musik oder ein lebhaftes Gespräch
    = Luft und Lärm wirken höchstens Minuten. Wer einnickt, bremst nicht einmal.
question-sober_up =
    Was baut Alkohol im Blut ab?
    + Nur die Zeit
    - Starker schwarzer Kaffee
    - Frische Luft und eine kalte Dusche
    - Eine große Mahlzeit
    = Die Leber arbeitet in ihrem eigenen Tempo. Nach einem langen Abend können Sie am Morgen noch fahruntüchtig sein.
question-medicine =
    Sie nehmen ein neues Medikament. Was tun Sie vor dem Fahren?
    + Den Arzt oder Apotheker fragen, ob ich damit fahren darf
    + Die Warnhinweise im Beipackzettel lesen
    - Auf einer kurzen Fahrt vorsichtig prüfen, wie es wirkt
    - An Fahrtagen die halbe Dosis nehmen
    - Nichts, wenn es rezeptfrei ist
    = Selbst gängige Mittel gegen Erkältung und Heuschnupfen können Sie verlangsamen, ohne dass Sie es merken.
question-crash_first =
    Sie kommen als Erster zu einem Unfall. Was tun Sie zuerst?
    + Die Unfallstelle absichern, ohne mich zu gefährden
    - Die Verletzten vorsichtig aus den Fahrzeugen heben
    - Die Verletzten beruhigen und ihnen Wasser geben
    - Fotos machen, bevor etwas bewegt wird
    = Ein Folgeunfall hilft niemandem. Erst absichern, dann den Notruf wählen, dann Erste Hilfe leisten.
question-blowout =
    Bei hohem Tempo platzt ein Vorderreifen. Was tun Sie?
    + Das Lenkrad festhalten und allmählich langsamer werden
    - Voll bremsen und so schnell wie möglich anhalten
    - Mit der Feststellbremse bremsen, um die Vorderräder zu schonen
    - Scharf zum Straßenrand lenken, um aus dem Verkehr zu kommen
    = Das Auto zieht zur Seite des Reifens, und hartes Bremsen verstärkt das. Erst stabilisieren, dann anhalten.
question-stalled_on_rails =
    Ihr Auto bleibt auf einem Bahnübergang liegen, und die Warnlichter gehen an. Was tun Sie?
    + Mit allen aussteigen und mich weit vom Gleis entfernen
    - Ruhig bleiben und den Motor neu zu starten versuchen
    - Mit allen Insassen das Auto von den Gleisen schieben
    - Vom Auto aus den Notruf wählen
    = Der Zug kann in Sekunden da sein. Retten Sie die Menschen und lassen Sie das Auto stehen.
