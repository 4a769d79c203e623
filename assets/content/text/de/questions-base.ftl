question-ball =
    Kurz vor Ihnen rollt ein Ball auf die Fahrbahn. Was tun Sie?
    + Sofort bremsen und zum Anhalten bereit sein
    + Mit einem nachlaufenden Kind rechnen
    - Mit gleichem Tempo ausweichen
    - Hupen und weiterfahren
    - Beschleunigen, um vorher vorbei zu sein
    = Ein Kind, das einem Ball nachläuft, achtet nicht auf den Verkehr. Bremsen Sie, bevor Sie jemanden sehen.
question-parked_row =
    Sie fahren an geparkten Autos vorbei. Womit müssen Sie rechnen?
    + Eine Tür wird plötzlich geöffnet
    + Jemand tritt zwischen den Autos hervor
    - Neben den Autos haften die Reifen besser
    - Die Insassen hören Sie immer kommen
    - Der Gegenverkehr muss für Sie anhalten
    = Geparkte Autos verdecken Menschen, und ihre Türen ragen etwa einen Meter in die Fahrbahn. Halten Sie Abstand oder fahren Sie langsamer.
question-pulling_out =
    Woran erkennen Sie, dass ein geparktes Auto gleich losfahren könnte?
    + Die Vorderräder drehen sich zur Fahrbahn
    + Die Bremsleuchten sind gerade angegangen
    - Beide Außenspiegel sind an die Türen geklappt
    - Die Scheiben sind vereist
    - Der Kofferraum steht offen
    = Lichter, Abgase, ein Mensch am Steuer und einschlagende Räder kündigen das Anfahren an, oft ohne Blinker.
question-blind_bend =
    Wie schnell dürfen Sie in eine unübersichtliche Kurve fahren?
    + So, dass ich in der einsehbaren Strecke halten kann
    - So schnell, wie es das Tempolimit erlaubt
    - So schnell, wie die Reifen ohne Quietschen auf der Straße haften
    - So schnell wie das vorausfahrende Auto
    = Ein Tempolimit ist eine Obergrenze. Gleich hinter der Kurve können ein Stau, ein Fußgänger oder ein Traktor sein.
question-deer =
    In der Dämmerung quert vor Ihnen ein Reh die Straße. Was tun Sie?
    + Stark verlangsamen, weil weitere folgen können
    - Weiterfahren, denn es ist ja weg
    - Aufblenden, um andere zu verscheuchen
    - Auf die Gegenfahrbahn wechseln
    = Wild zieht in Gruppen und erstarrt im grellen Licht. Steht ein Tier im Weg, bremsen Sie voll und halten die Spur.
question-false_signal =
    Sie wollen aus einer Nebenstraße einbiegen. Ein Auto auf der Hauptstraße blinkt in Ihre Richtung. Wann fahren Sie?
    + Wenn es langsamer wird und abzubiegen beginnt
    - Sobald ich den Blinker sehe
    - Nachdem ich die Lichthupe betätigt habe
    - Sobald hinter mir gehupt wird
    = Der Blinker kann vergessen sein oder einer späteren Einfahrt gelten. Verlassen Sie sich darauf, was das Auto tut.
question-look_far =
    Wohin richten Sie beim Fahren den Blick?
    + Weit voraus, dazu in die Nähe und zu den Seiten
    - Fest auf die Bremsleuchten des Autos direkt vor mir
    - Auf die Fahrbahn kurz vor der Motorhaube
    - Vor allem auf die Mittellinie
    = Wer weit vorausschaut, gewinnt Zeit. Ein beweglicher Blick erfasst auch, was von der Seite und von hinten kommt.
question-long_vehicle =
    Ein Lastzug vor Ihnen blinkt { $kerbside }, holt aber nach { $offside } aus. Was tun Sie?
    + Zurückbleiben und ihn abbiegen lassen
    - In der entstehenden Lücke { $kerbside } vorbeifahren
    - Annehmen, dass er falsch blinkt
    - Neben ihn fahren, damit er mich sieht
    = Lange Fahrzeuge holen aus, weil ihre Hinterräder die Kurve schneiden. Die Lücke schließt sich gleich wieder.
question-double_speed =
    Sie verdoppeln Ihre Geschwindigkeit. Wie ändert sich der Bremsweg?
    + Er wird etwa viermal so lang
    - Er wird etwa doppelt so lang
    - Er wächst etwa um die Hälfte
    - Er bleibt ungefähr gleich
    = Die Energie, die die Bremsen abbauen müssen, wächst mit dem Quadrat der Geschwindigkeit.
question-tailgated =
    Hinter Ihnen fährt jemand viel zu dicht auf. Was hilft?
    + Gas wegnehmen und nach vorn mehr Abstand lassen
    - Zur Warnung kurz auf die Bremse treten
    - Über das Tempolimit hinaus beschleunigen
    - So fahren, dass niemand überholen kann
    = Mit mehr Platz nach vorn können Sie sanft bremsen. Das gibt dem Drängler die Zeit, die er sich selbst nicht lässt.
question-thinking =
    Was verlängert den Weg, den Sie zurücklegen, bevor Sie zu bremsen beginnen?
    + Müdigkeit
    + Höhere Geschwindigkeit
    - Abgefahrene Bremsbeläge
    - Nasse Fahrbahn
    - Zu niedriger Reifendruck
    = Der Reaktionsweg ist Geschwindigkeit mal Reaktionszeit. Bremsen, Reifen und Fahrbahn wirken erst beim Bremsen.
question-behind_lorry =
    Warum halten Sie hinter einem großen Lkw viel Abstand?
    + Ich sehe mehr von der Straße
    + Sein Fahrer sieht mich im Spiegel
    - Er bremst viel schneller als ein Pkw
    - Sein Windschatten überhitzt meinen Motor
    - Ich darf dann ohne Blinker überholen
    = Dicht hinter einem Lkw sehen Sie nur seine Türen, und sein Fahrer sieht Sie gar nicht.
question-downhill =
    Wie halten Sie auf einem langen, steilen Gefälle das Tempo niedrig?
    + Mit kleinem Gang, damit der Motor bremst
    - Mit dem Fuß ständig auf der Bremse
    - Im Leerlauf rollen und vor Kurven bremsen
    - Mit halb angezogener Feststellbremse
    = Dauernd betätigte Bremsen überhitzen und lassen nach. Der Motor bremst beliebig lange.
question-blocked_exit =
    Ihre Ampel zeigt Grün, doch hinter der Kreuzung staut es sich bis zu ihr zurück. Was tun Sie?
    + An der Linie warten, bis dahinter Platz ist
    - Einfahren, denn ich habe Grün
    - Mit Warnblinklicht einfahren
    - Bis auf den Fußgängerüberweg vorziehen
    = Grün gilt nur bei freiem Weg. In der Kreuzung würden Sie nach dem Umschalten den Querverkehr blockieren.
question-red_no_turn =
    Sie wollen an dieser Ampel { $kerbside } abbiegen. Es gibt keinerlei Pfeil, und niemand kommt. Was tun Sie?
    + Vor der Linie auf Grün warten
    - Anhalten und abbiegen, wenn frei ist
    - Langsam abbiegen, ohne anzuhalten
    - Über die Linie vortasten, um mehr zu sehen
    = Hier gilt Rot für alle, gleich in welche Richtung sie fahren.
question-red_turn =
    Sie wollen an dieser Ampel { $kerbside } abbiegen, und kein Schild verbietet es. Was dürfen Sie?
    + Ganz anhalten, Vorrang gewähren, dann abbiegen
    - Langsam abbiegen, ohne anzuhalten
    - Vor querenden Fußgängern abbiegen
    - Nichts: Abbiegen bei Rot ist nie erlaubt
    = Hier dürfen Sie bei Rot { $kerbside } abbiegen, aber erst nach vollständigem Halt, und alle anderen haben Vorrang.
question-amber_stop =
    Die Ampel schaltet um, während Sie sich nähern. Was bedeutet dieses Licht?
    + Anhalten, sofern das gefahrlos möglich ist
    - Schnell noch vor Rot durchfahren
    - Weiterfahren, solange die Kreuzung frei aussieht
    - Bereit machen, gleich kommt Grün
    = Gelb ist ein Haltesignal. Fahren Sie nur weiter, wenn Bremsen jetzt einen Unfall riskieren würde.
question-amber_warns =
    Die Ampel schaltet um, während Sie sich nähern. Was bedeutet dieses Licht?
    + Gleich kommt Rot: anhalten, wenn es sicher geht
    - Beschleunigen, um die Kreuzung zu räumen
    - Sofort stehen bleiben, auch wenn ich schon in der Kreuzung bin
    - Bereit machen, gleich kommt Grün
    = Hier ist Gelb eine Warnung. Verboten ist es, die Linie bei Rot zu überfahren.
question-red_amber =
    Was bedeuten diese Lichter?
    + Weiter warten: Gleich kommt Grün
    - Losfahren, wenn frei ist
    - Zum Anhalten bereit sein: Gleich kommt Rot
    - Die Ampel ist gestört
    = Rot und Gelb zusammen heißen noch Halt. Der Querverkehr hat die Kreuzung vielleicht noch nicht geräumt.
question-officer =
    Ihre Ampel zeigt Grün, aber ein Polizist auf der Kreuzung gebietet Halt. Was tun Sie?
    + Anhalten, denn sein Zeichen geht vor
    - Weiterfahren, denn die Ampel geht vor
    - Langsam weiterfahren und andere durchlassen
    - Mich nach dem Nachbarn richten
    = Zeichen der Polizei gehen Ampeln und Schildern vor.
question-rails_queue =
    Der Verkehr stockt an einem Bahnübergang. Wann fahren Sie darauf?
    + Wenn dahinter Platz für mein ganzes Auto ist
    - Wenn der Vordermann die Gleise erreicht hat
    - Immer, wenn die Warnlichter aus sind
    - Wenn die Vorderräder über die Gleise kommen
    = Die Warnung kann jederzeit beginnen, und ein Zug kann nicht für Sie halten. Bleiben Sie nie auf den Gleisen stehen.
question-lane_change =
    In welcher Reihenfolge wechseln Sie den Fahrstreifen?
    + Spiegel, Blinker, Schulterblick, Wechsel
    - Blinker, Wechsel, Spiegel, Schulterblick
    - Schulterblick, Wechsel, Blinker, Spiegel
    - Wechsel, Blinker, Spiegel, Schulterblick
    = Erst prüfen, ob es geht, dann ankündigen und unmittelbar vorher noch einmal hinsehen.
question-blind_spot =
    Was ist der tote Winkel?
    + Ein Bereich neben mir, den kein Spiegel zeigt
    - Die Strecke, die das Licht nicht erreicht
    - Der Teil der Scheibe, den der Wischer auslässt
    - Der Augenblick nach einer Blendung
    = Ein ganzes Auto oder ein Motorrad passt hinein. Nur der Schulterblick zeigt, was dort ist.
question-overtaken =
    Ein anderes Auto setzt zum Überholen an. Was tun Sie?
    + Die Spur halten und nicht beschleunigen
    + Gas wegnehmen, wenn es Platz zum Einscheren braucht
    - Beschleunigen, damit es zurückfällt
    - Zur Mittellinie ziehen, um zu zeigen, dass es gefährlich ist
    - Sofort scharf bremsen
    = Je eher es vorbei ist, desto eher verlässt es die Gegenfahrbahn, ob das Manöver klug war oder nicht.
question-where_not_overtake =
    Wo dürfen Sie bei Gegenverkehrsstraßen nicht zum Überholen ansetzen?
    + Kurz vor einer Kuppe
    + Kurz vor einer unübersichtlichen Kurve
    - Auf langer, freier Gerade
    - Wo die Mittellinie unterbrochen ist
    - Nach einer Kurve bei freier Sicht
    = Sie müssen sehen können, dass die ganze benötigte Strecke frei ist und frei bleibt.
question-reversing_unsure =
    Sie müssen zurücksetzen und wissen nicht, ob hinter Ihnen etwas ist. Was tun Sie?
    + Aussteigen und nachsehen oder mich einweisen lassen
    - Zur Warnung kurz hupen und dann ganz langsam zurücksetzen
    - Mich auf die Außenspiegel verlassen
    - Zurücksetzen, bis ich etwas spüre
    = Ein kleines Kind oder ein niedriger Pfosten ist in keinem Spiegel zu sehen.
question-ring_no_signal =
    Wann blinken Sie am Kreisverkehr?
    + Kurz vor der Ausfahrt, die ich nehme
    - Von der Zufahrt bis nach dem Verlassen
    - Nur beim Warten vor der Einfahrt
    - Nie, weil alle dieselbe Richtung fahren
    = Hier zählt das Blinken beim Verlassen. Es zeigt den Wartenden an Ihrer Ausfahrt, dass sie fahren können.
question-turn_walker =
    Sie biegen in eine Straße ab, die gerade jemand zu Fuß überquert. Was tun Sie?
    + Warten, bis die Person drüben ist
    - Hupen, damit sie sich beeilt
    - Ungebremst hinter ihr vorbeifahren
    - Vor ihr durchfahren, da ich geblinkt habe
    = Wer die Straße überquert, in die Sie abbiegen, hat Vorrang.
question-stopped_at_crossing =
    Das Auto im Nebenstreifen hält vor einem Fußgängerüberweg. Sie sehen dort niemanden. Was tun Sie?
    + Ebenfalls anhalten und nicht vorbeifahren
    - Mit gleichem Tempo vorbeifahren
    - Hupend vorbeifahren
    - Mit mehr Seitenabstand vorbeifahren
    = Es hält wohl für jemanden, den es verdeckt und der gleich auf Ihren Fahrstreifen tritt.
question-bus_stop =
    Auf der anderen Straßenseite hält ein Bus. Worin liegt die größte Gefahr?
    + Fahrgäste treten hinter ihm hervor
    + Jemand rennt über die Straße zum Bus
    - Der Bus setzt auf mich zurück
    - Abgase verdecken die Sicht
    - Der Bus wendet
    = Fahrgäste denken an den Bus und nicht an Sie, und der Bus verdeckt sie bis zuletzt.
question-cyclist_turn =
    Kurz vor Ihnen fährt ein Radfahrer, und Sie wollen gleich { $kerbside } abbiegen. Was tun Sie?
    + Dahinter bleiben, bis er an der Einmündung vorbei ist
    - Früh blinken, zügig überholen und vor dem Radfahrer abbiegen
    - Neben ihn fahren und gemeinsam abbiegen
    - Hupen, damit er mich vorbeilässt
    = Radfahrer sind schneller, als es scheint. Das Abbiegen vor einem eben überholten Rad führt oft zu tödlichen Unfällen.
question-motorcycle_seen =
    Warum wird Motorrädern an Kreuzungen oft die Vorfahrt genommen?
    + Ihre schmale Form wird leicht verdeckt oder übersehen
    + Tempo und Entfernung sind schwer zu schätzen
    - Motorräder müssen Autos Vorfahrt gewähren
    - Motorräder können immer früher halten
    - Motorräder dürfen tags kein Licht benutzen
    = Eine Dachsäule kann ein ganzes Motorrad verdecken. Schauen Sie zweimal, und bewegen Sie dabei den Kopf.
question-slow_walker =
    Ihre Ampel wird grün, während ein älterer Mensch noch vor Ihnen die Straße quert. Was tun Sie?
    + Ruhig warten, bis er drüben ist
    - Langsam anrollen, damit er sich beeilt
    - Hinter ihm herumfahren
    - Zur Warnung den Motor aufheulen lassen
    = Grün erlaubt nie, jemanden zu gefährden. Wer gedrängt wird, stürzt leicht oder kehrt um.
question-horse =
    Wie fahren Sie an einem Reiter vorbei?
    + Sehr langsam, leise und mit großem Abstand
    - Zügig, damit es schnell vorbei ist
    - Nach kurzem Hupen zur Warnung
    - Dicht, um auf meinem Streifen zu bleiben
    = Ein erschrecktes Pferd springt eine Wagenbreite zur Seite, ganz gleich, was der Reiter tut.
question-aquaplaning =
    Bei starkem Regen wird die Lenkung plötzlich leicht. Was tun Sie?
    + Gas wegnehmen und das Lenkrad gerade halten
    - So stark wie möglich bremsen
    - Hin und her lenken, um Haftung zu finden
    - Durch das Wasser beschleunigen
    = Die Reifen schwimmen auf. Sie greifen wieder, wenn Sie langsamer werden, und müssen dann geradeaus stehen.
question-fog_beam =
    Wie fahren Sie bei dichtem Nebel richtig?
    + Mit Abblendlicht
    + So langsam, dass ich in Sichtweite halten kann
    - Mit Fernlicht, um weiter zu sehen
    - So dicht, dass ich den Rücklichtern des Vordermanns folgen kann
    - Nur mit Standlicht
    = Nebel wirft Fernlicht zurück. Sich an fremde Rücklichter zu hängen wirkt sicher, lässt aber keinen Platz zum Halten.
question-dazzled =
    Nachts blendet Sie der Gegenverkehr. Was tun Sie?
    + Langsamer fahren und nach { $kerbside } zum Fahrbahnrand schauen
    - Selbst so lange aufblenden, bis der andere Fahrer abblendet
    - Direkt in die Scheinwerfer sehen
    - Die Augen schließen, bis er vorbei ist
    = Der Fahrbahnrand führt Sie, ohne zu blenden. Danach brauchen die Augen einige Sekunden Erholung.
question-ice_first =
    Wo bildet sich an einem kalten Morgen zuerst Glätte?
    + Auf Brücken
    + Auf schattigen Abschnitten
    - Tief in langen Tunneln
    - Auf sonnigen, viel befahrenen Straßen
    - Auf frisch gestreuten Straßen
    = Eine Brücke kühlt auch von unten aus, und im Schatten hält sich der Nachtfrost am längsten.
question-skid =
    Auf glatter Straße bricht das Heck nach links aus. Was tun Sie?
    + Gas wegnehmen und gefühlvoll nach links lenken
    - Kräftig nach rechts lenken
    - Die Feststellbremse ziehen
    - Vollgas geben, um den Wagen zu strecken
    = Lenken Sie dorthin, wohin das Heck rutscht. So zeigen die Vorderräder weiter in die gewünschte Richtung.
question-flood =
    Sie sind gerade durch tiefes Wasser gefahren. Was tun Sie danach?
    + Bei geringem Tempo vorsichtig die Bremsen prüfen
    - Beschleunigen, um die Reifen zu trocknen
    - Anhalten und den Motor eine Weile abstellen
    - So lange wie möglich nicht bremsen
    = Nasse Bremsen wirken mitunter kaum. Leichtes Bremsen prüft und trocknet sie.
question-door =
    Sie haben am Straßenrand geparkt. Wie öffnen Sie die Tür?
    + Nach Blick in den Spiegel und über die Schulter
    - Rasch, um schnell von der Straße zu sein
    - Nachdem ich auf Motoren gehorcht habe
    - Sofort, wenn das Warnblinklicht an ist
    = Fahrräder und Elektroautos sind fast lautlos. Wer mit der türfernen Hand öffnet, dreht sich von selbst zum Schauen.
question-abs =
    Wie bremsen Sie im Notfall mit einem Antiblockiersystem?
    + Das Pedal voll durchtreten und halten
    - Das Pedal schnell pumpen
    - Loslassen, wenn das Pedal pulsiert
    - Sanft bremsen und die Feststellbremse ziehen
    = Das Pulsieren zeigt, dass das System arbeitet. Die Räder drehen sich weiter, und das Auto bleibt lenkbar.
question-soft_tyres =
    Was bewirkt zu niedriger Reifendruck?
    + Der Verbrauch steigt
    + Die Reifen können überhitzen und platzen
    - Der Bremsweg wird kürzer
    - Die Lenkung wird leichter
    - Die Reifen halten länger
    = Ein weicher Reifen walkt und verwandelt Energie in Wärme. Prüfen Sie den Druck am kalten Reifen.
question-oil_light =
    Während der Fahrt leuchtet die rote Öldruckleuchte auf. Was tun Sie?
    + Bald sicher anhalten und den Motor abstellen
    - Bis zur nächsten Wartung weiterfahren
    - Schneller fahren, damit der Druck steigt
    - Weiterfahren, wenn der Motor normal klingt
    = Ohne Öldruck kann ein Motor in Minuten festgehen. Rote Leuchten heißen anhalten, gelbe heißen prüfen lassen.
question-save_fuel =
    Was spart Kraftstoff?
    + Vorausschauen und früh vom Gas gehen
    + Einen leeren Dachträger abbauen
    - Den Motor im Stand warmlaufen lassen
    - In einem kleinen Gang bleiben
    - Vor Kreuzungen spät bremsen
    = Jedes Bremsen vernichtet bereits verbrannten Kraftstoff, und alles auf dem Dach erhöht den Luftwiderstand.
question-child_seat =
    Wann darf ein rückwärts gerichteter Kindersitz nicht auf den Beifahrersitz?
    + Wenn der Beifahrerairbag aktiv ist
    - Wenn der Sitz ganz nach hinten geschoben ist
    - Wenn hinten ein Erwachsener sitzt
    - Wenn die Fahrt über Schnellstraßen führt
    = Der Airbag trifft einen solchen Sitz mit einer Wucht, die das Kind töten kann.
question-sleepy =
    Auf langer Fahrt werden Ihnen die Lider schwer. Was hilft wirklich?
    + An sicherer Stelle anhalten und schlafen
    - Ein Fenster öffnen
    - Die Musik lauter stellen
    - Schneller fahren, um früher anzukommen
    = Luft und Lärm wirken höchstens Minuten. Wer einnickt, bremst nicht einmal.
question-sober_up =
    Was baut Alkohol im Blut ab?
    + Nur die Zeit
    - Starker Kaffee
    - Eine kalte Dusche
    - Eine große Mahlzeit
    = Die Leber arbeitet in ihrem eigenen Tempo. Nach einem langen Abend können Sie am Morgen noch fahruntüchtig sein.
question-medicine =
    Sie nehmen ein neues Medikament. Was tun Sie vor dem Fahren?
    + In Praxis oder Apotheke nach der Fahrtüchtigkeit fragen
    - Auf einer kurzen, ruhigen Strecke ausprobieren, wie es auf mich wirkt
    - An Fahrtagen die halbe Dosis nehmen
    - Nichts, wenn es rezeptfrei ist
    = Selbst gängige Mittel gegen Erkältung und Heuschnupfen können Sie verlangsamen, ohne dass Sie es merken.
question-crash_first =
    Sie kommen als Erster zu einem Unfall. Was tun Sie zuerst?
    + Die Unfallstelle absichern und auf mich selbst achten
    - Alle aus den Fahrzeugen ziehen
    - Den Verletzten etwas zu trinken geben
    - Die Fahrzeuge fotografieren
    = Ein Folgeunfall hilft niemandem. Erst absichern, dann den Notruf wählen, dann Erste Hilfe leisten.
question-blowout =
    Bei hohem Tempo platzt ein Vorderreifen. Was tun Sie?
    + Das Lenkrad festhalten und allmählich verlangsamen
    - So stark wie möglich bremsen
    - Die Feststellbremse ziehen
    - Scharf zum Straßenrand lenken, um aus dem Verkehr zu kommen
    = Das Auto zieht zur Seite des Reifens, und hartes Bremsen verstärkt das. Erst stabilisieren, dann anhalten.
question-stalled_on_rails =
    Ihr Auto bleibt auf einem Bahnübergang liegen, und die Warnung beginnt. Was tun Sie?
    + Alle aussteigen lassen und weit weggehen
    - Weiter versuchen, den Motor zu starten
    - Das Auto von den Gleisen schieben
    - Dem Zug winkend entgegenlaufen
    = Der Zug kann in Sekunden da sein. Retten Sie die Menschen und lassen Sie das Auto stehen.
