law-decimal-mark = ,
law-notice = Bußgelder und Punkte folgen dem echten Recht, soweit wir es prüfen konnten. Dies ist ein Spiel, keine Rechtsberatung.
law-points = { $points ->
        [one] 1 Punkt
       *[other] { $points } Punkte
    }
law-ban = { $days } Tage Fahrverbot
law-court = vom Gericht festgesetzt
law-costs = Gebühren bei Bußgeldern über { $fine }
law-repeat = { $offence }: zwei schwere Fälle, Zeitraum { $period }

## Penalties, by their names in the packs. The highway code has the others.

band-lorry-n-over = Lkw oder Bus, ab { $a } { $unit } zu viel
band-lorry-n-over-in-town = Lkw oder Bus, ab { $a } { $unit } zu viel, innerorts
band-band-b-motorway = Stufe B, auf der Autobahn
band-band-c-motorway = Stufe C, auf der Autobahn
band-slip-road = In einer Ein- oder Ausfahrt
band-hard-shoulder = Auf dem Seitenstreifen
band-joining-a-motorway = Beim Einfahren auf die Autobahn
band-motorway-parked = Auf der Autobahn geparkt
band-bus-stop = An einer Haltestelle
band-where-banned = Trotz Linie oder Verbot
band-where-banned-endangered = Trotz Linie oder Verbot, mit Gefährdung
band-where-banned-damage = Trotz Linie oder Verbot, mit Sachschaden
band-dangerous-condition = Reifen oder Karosserie

## The headings of the facts, in the inspector and the manual.

facts-motion = Bewegung
facts-controls = Bedienung
facts-road = Straße
facts-lane = Fahrstreifen
facts-restrictions = Hier und jetzt geltende Beschränkungen
facts-others = Andere Verkehrsteilnehmer
facts-world = Papiere und Verkehrsordnung
facts-circumstances = Fahrzeug, Fahrer und Zeitpunkt
facts-line = Überfahren einer Linie
facts-overshoot = Halten hinter der Linie
facts-turn = Verlassen einer Kreuzung
facts-conflict = Vorfahrt nehmen
facts-crossing = Erreichen eines Fußgängerüberwegs
facts-change = Fahrstreifenwechsel
facts-passing = Vorbeifahren
facts-events = Weitere Ereignisse

## Each rule's title, and the sentence on its ticket. The variables are the rule's `values`.

offence-speeding = Geschwindigkeitsüberschreitung
offence-speeding-why = Sie fuhren { $speed }, erlaubt sind { $limit }.
offence-too_fast_for_conditions = Nicht angepasste Geschwindigkeit
offence-too_fast_for_conditions-why = { $blind ->
        [true] Bei { $speed } brauchten Sie { $needed } zum Anhalten, sahen aber nur { $visibility } weit.
       *[false] Bei { $speed } brauchten Sie auf der rutschigen Fahrbahn { $needed } zum Anhalten.
    }
offence-reckless_driving = Gefährdung des Straßenverkehrs
offence-reckless_driving-why = Sie haben mit { $speed } jemanden gefährdet; erlaubt sind { $limit }.
offence-tailgating = Zu geringer Abstand
offence-tailgating-why = Bei { $speed } hielten Sie { $gap } Abstand, also nur { $headway }.
offence-red_light = Rotlichtverstoß
offence-red_light-why = { $may_turn ->
        [true] Die Ampel war seit { $age } rot, als Sie die Haltlinie überfuhren. Auch zum Abbiegen bei Rot müssen Sie erst anhalten.
       *[false] Die Ampel war seit { $age } rot, als Sie die Haltlinie überfuhren.
    }
offence-amber_light = Bei Gelb gefahren
offence-amber_light-why = Die Ampel war seit { $age } gelb; mit { $braking } hätten Sie rechtzeitig halten können.
offence-red_amber_light = Bei Rot-Gelb gefahren
offence-red_amber_light-why = Rot-Gelb heißt noch Halt. Warten Sie auf Grün.
offence-stop_line = Haltlinie überfahren
offence-stop_line-why = Sie hielten bei Rot erst { $distance } hinter der Haltlinie.
offence-stop_sign = Stoppschild missachtet
offence-stop_sign-why = { $late ->
        [true] Sie hielten erst hinter der Haltlinie.
       *[false] Sie haben an der Haltlinie nicht gehalten; am langsamsten waren Sie dort mit { $slowest }.
    }
offence-level_crossing = Bahnübergang bei Rot
offence-level_crossing-why = Das Rotlicht leuchtete seit { $age }, als Sie auf den Bahnübergang fuhren.
offence-blocking_level_crossing = Auf dem Bahnübergang gehalten
offence-blocking_level_crossing-why = Sie standen auf den Gleisen. Fahren Sie erst, wenn Sie den Übergang räumen können.
offence-blocking_junction = Kreuzung blockiert
offence-blocking_junction-why = Sie standen in der Kreuzung im Stau. Fahren Sie erst ein, wenn die Ausfahrt frei ist.
offence-wrong_way = Falsche Fahrtrichtung
offence-wrong_way-why = Sie fuhren { $distance } gegen die vorgeschriebene Fahrtrichtung.
offence-no_entry = Einfahrverbot missachtet
offence-no_entry-why = Sie befuhren eine Straße, die für Ihr Fahrzeug gesperrt ist.
offence-banned_turn = Verbotenes Abbiegen
offence-banned_turn-why = { $movement ->
        [u_turn] Wenden ist hier verboten.
        [straight] Hier ist das Abbiegen vorgeschrieben.
       *[other] In diese Richtung darf hier nicht abgebogen werden.
    }
offence-lane_arrow = Falscher Fahrstreifen
offence-lane_arrow-why = Ihr Fahrstreifen führte nicht in diese Richtung. Ordnen Sie sich vor der Kreuzung ein.
offence-no_indicator = Nicht geblinkt
offence-no_indicator-why = { $turning ->
        [true] Sie sind abgebogen, ohne in diese Richtung zu blinken.
       *[false] Sie haben den Fahrstreifen gewechselt, ohne zu blinken.
    }
offence-roundabout_indicator = Beim Einfahren in den Kreisverkehr geblinkt
offence-roundabout_indicator-why = Geblinkt wird nur beim Verlassen des Kreisverkehrs.
offence-mini_roundabout = Minikreisel überfahren
offence-mini_roundabout-why = Sie fuhren über die Mittelmarkierung. Das dürfen nur Fahrzeuge, die für den Bogen zu groß sind.
offence-give_way = Vorfahrt missachtet
offence-give_way-why = Sie waren wartepflichtig; ein anderes Fahrzeug musste Ihretwegen mit { $braking } bremsen.
offence-unmarked_priority = Rechts vor links missachtet
offence-unmarked_priority-why = Ohne Schilder hatte das andere Fahrzeug Vorfahrt. Es musste Ihretwegen mit { $braking } bremsen.
offence-oncoming_priority = Gegenverkehr nicht durchgelassen
offence-oncoming_priority-why = Der Gegenverkehr hat Vorrang. Er musste Ihretwegen mit { $braking } bremsen.
offence-roundabout_priority = Vorfahrt im Kreisverkehr missachtet
offence-roundabout_priority-why = Der Verkehr im Kreis hat Vorfahrt. Er musste Ihretwegen mit { $braking } bremsen.
offence-merge_priority = Einfädeln erzwungen
offence-merge_priority-why = Ihr Fahrstreifen endete. Der Verkehr daneben musste Ihretwegen mit { $braking } bremsen.
offence-all_way_stop = Reihenfolge missachtet
offence-all_way_stop-why = Jemand anderes hatte vor Ihnen gehalten und war zuerst an der Reihe.
offence-turning_across_cyclist = Radverkehr beim Abbiegen missachtet
offence-turning_across_cyclist-why = Ein Fahrrad, das geradeaus fuhr, musste Ihretwegen mit { $braking } bremsen.
offence-turn_on_red_priority = Bei Rot abgebogen, Vorrang missachtet
offence-turn_on_red_priority-why = Wer Grün hat, hat Vorrang und musste Ihretwegen mit { $braking } bremsen.
offence-pedestrian_crossing = Vorrang am Fußgängerüberweg missachtet
offence-pedestrian_crossing-why = { $waiting ->
        [true] Jemand wollte erkennbar queren, und Sie hätten halten können.
       *[false] Sie fuhren { $gap } an einer Person auf dem Überweg vorbei und hätten halten können.
    }
offence-pedestrian_turning = Fußgänger beim Abbiegen missachtet
offence-pedestrian_turning-why = Beim Abbiegen hat Vorrang, wer die Straße quert. Sie fuhren { $gap } an einer Person vorbei.
offence-overtaking_at_crossing = Am Fußgängerüberweg überholt
offence-overtaking_at_crossing-why = Sie fuhren an einem Fahrzeug vorbei, das für jemanden gehalten hatte.
offence-stopping_on_crossing = Auf dem Fußgängerüberweg gehalten
offence-stopping_on_crossing-why = Sie standen im Stau auf dem Überweg. Warten Sie davor, bis dahinter Platz ist.
offence-solid_line = Durchgezogene Linie überfahren
offence-solid_line-why = Sie überfuhren eine durchgezogene Linie, ohne dass ein Hindernis es erlaubte.
offence-bus_lane = Busspur benutzt
offence-bus_lane-why = Sie fuhren auf einem Sonderfahrstreifen für Busse.
offence-cycle_lane = Radfahrstreifen benutzt
offence-cycle_lane-why = Sie fuhren auf einem Radfahrstreifen.
offence-pavement = Gehweg befahren
offence-pavement-why = Sie fuhren auf dem Gehweg.
offence-hard_shoulder = Seitenstreifen befahren
offence-hard_shoulder-why = Der Seitenstreifen ist für Notfälle da; Sie nutzten ihn als Fahrstreifen.
offence-wrong_side = Falsche Straßenseite
offence-wrong_side-why = Sie blieben auf der Gegenfahrbahn, obwohl es nichts zu überholen gab.
offence-lane_hogging = Überholspur blockiert
offence-lane_hogging-why = Der Fahrstreifen zum Rand hin war lange frei, und Sie sind nicht zurückgewechselt.
offence-unsafe_lane_change = Gefährlicher Fahrstreifenwechsel
offence-unsafe_lane_change-why = Das Fahrzeug hinter Ihnen musste mit { $braking } bremsen.
offence-unsafe_u_turn = Gefährliches Wenden
offence-unsafe_u_turn-why = Sie wendeten nur { $gap } vor einem fahrenden Fahrzeug.
offence-unsafe_u_turn-district = { $business ->
        [true] In einem Geschäftsviertel darf nur an Kreuzungen gewendet werden.
       *[false] Sie wendeten, als ein fahrendes Fahrzeug nur { $gap } entfernt war.
    }
offence-motorway_reversing = Auf der Autobahn rückwärts gefahren
offence-motorway_reversing-why = Wer die Ausfahrt verpasst, fährt bis zur nächsten weiter.
offence-long_reversing = Zu weit rückwärts gefahren
offence-long_reversing-why = Sie sind { $distance } rückwärts auf einer Hauptstraße gefahren. Fahren Sie nur so weit zurück wie nötig.
offence-unsafe_reversing = Gefährliches Rückwärtsfahren
offence-unsafe_reversing-why = Sie sind rückwärts auf jemanden zugefahren, der von hinten kam und nur { $gap } entfernt war.
offence-dangerous_overtaking = Gefährliches Überholen
offence-dangerous_overtaking-why = Sie waren auf der Gegenfahrbahn, { $time } vor einem Frontalzusammenstoß.
offence-meeting_traffic = Gegenverkehr am Hindernis nicht durchgelassen
offence-meeting_traffic-why = Das Hindernis stand auf Ihrer Seite, also hatte der Gegenverkehr Vorrang. Bis zum Zusammenstoß blieben { $time }.
offence-no_overtaking = Überholverbot missachtet
offence-no_overtaking-why = Sie überholten ein Kraftfahrzeug im Überholverbot.
offence-undertaking = Auf der falschen Seite überholt
offence-undertaking-why = Mit { $speed } überholten Sie ein Fahrzeug mit { $other_speed } auf der falschen Seite.
offence-close_pass = Zu dicht am Fahrrad vorbei
offence-close_pass-why = { $wide ->
        [true] Sie überholten im selben Fahrstreifen, obwohl der benachbarte frei war.
       *[false] Sie ließen { $gap } Abstand; vorgeschrieben sind { $needed }.
    }
offence-no_lights = Ohne Licht gefahren
offence-no_lights-why = Sie fuhren ohne Abblendlicht, obwohl es vorgeschrieben war.
offence-no_lights_in_weather = Ohne Licht bei schlechter Sicht
offence-no_lights_in_weather-why = Sie fuhren ohne Abblendlicht bei nur { $visibility } Sicht.
offence-dazzling = Nicht abgeblendet
offence-dazzling-why = Sie ließen das Fernlicht an, obwohl jemand nah vor Ihnen war.
offence-fog_lamps = Nebelleuchten ohne Nebel
offence-fog_lamps-why = Nebelleuchten blenden. Sie sind nur bei sehr schlechter Sicht erlaubt.
offence-hazard_lights = Warnblinklicht missbraucht
offence-hazard_lights-why = Sie fuhren mit Warnblinklicht, obwohl es vor nichts zu warnen gab.
offence-seat_belt = Nicht angeschnallt
offence-seat_belt-why = Sie fuhren ohne angelegten Gurt.
offence-phone = Handy am Steuer
offence-phone-why = Sie hielten bei laufendem Motor ein Telefon in der Hand.
offence-horn = Unnötig gehupt
offence-horn-why = Die Hupe warnt vor Gefahr, und es bestand keine.
offence-no_stopping = Im Haltverbot gehalten
offence-no_stopping-why = Sie hielten im Haltverbot, ohne dass der Verkehr es verlangte.
offence-no_parking = Im Parkverbot geparkt
offence-no_parking-why = Sie parkten, wo nur kurz gehalten werden darf.
offence-pavement_parking = Auf dem Gehweg geparkt
offence-pavement_parking-why = Sie parkten mit Rädern auf dem Gehweg.
offence-pavement_parking-obstruction = Sie parkten so weit auf dem Gehweg, dass er versperrt war.
offence-double_parking = In zweiter Reihe geparkt
offence-double_parking-why = Sie parkten neben einem anderen geparkten Fahrzeug.
offence-parking_near_junction = Zu nah an der Kreuzung geparkt
offence-parking_near_junction-why = Sie parkten { $distance } von einer Kreuzung entfernt; vorgeschrieben sind { $needed }.
offence-parking_near_junction-inside = Sie parkten mitten in einer Kreuzung, wo das Fahrzeug andere gefährdete.
offence-parking_wrong_way = Gegen die Fahrtrichtung geparkt
offence-parking_wrong_way-why = Sie parkten entgegen der Fahrtrichtung.
offence-emergency_vehicle = Keine freie Bahn geschaffen
offence-emergency_vehicle-why = Ein Einsatzfahrzeug mit Sirene war hinter Ihnen, und Sie machten nicht Platz.
offence-passing_school_bus = Am Schulbus vorbeigefahren
offence-passing_school_bus-why = Sie fuhren mit { $speed } vorbei, während seine Leuchten vor ein- und aussteigenden Kindern warnten.
offence-hitting_animal = Tier angefahren
offence-hitting_animal-why = Es war früh genug zu sehen, um anzuhalten. Sie haben es mit { $speed } erfasst.
offence-bus_leaving_stop = Bus am Abfahren gehindert
offence-bus_leaving_stop-why = Er blinkte schon zum Abfahren, bevor Sie zum Vorbeifahren ansetzten.
offence-no_rescue_corridor = Keine Rettungsgasse gebildet
offence-no_rescue_corridor-why = Sie standen im Stau, ohne für Einsatzfahrzeuge zur Seite zu fahren.
offence-failing_to_stop = Haltezeichen der Polizei missachtet
offence-failing_to_stop-why = Die Polizei forderte Sie zum Anhalten auf, und Sie fuhren weiter.
offence-careless_collision = Unfall verursacht
offence-careless_collision-why = Sie haben einen Zusammenstoß mit { $speed } verschuldet. { law-finding }
law-finding = { $finding ->
    [hit_scenery] Sie sind gegen ein Hindernis gefahren.
    [on_the_rails] Sie waren auf den Gleisen, als der Zug kam.
    [owed_the_way] Sie hätten warten müssen.
    [ran_the_red] Sie waren bei Rot über die Linie gefahren.
    [reversed] Sie sind rückwärts dagegen gefahren.
    [changed_lane] Sie haben den Fahrstreifen gewechselt, obwohl kein Platz war.
    [on_the_pavement] Sie waren auf dem Gehweg.
    [against_traffic] Sie fuhren gegen die Fahrtrichtung.
    [out_of_lane] Sie hatten Ihren Fahrstreifen verlassen.
    [turned_across] Sie sind vor einem Rad abgebogen, das geradeaus fuhr.
    [ran_into] Der andere war vor Ihnen, und Sie hatten Zeit anzuhalten.
    [clipped] Der andere stand, und Sie ließen zu wenig Abstand.
    [shoved] Ein Zusammenstoß hatte Sie dorthin geschoben.
    [standing] Sie standen.
    [hit_from_behind] Der andere ist aufgefahren.
    [reversed_into] Der andere ist rückwärts gegen Sie gefahren.
    [no_time] Der andere kam Ihnen so plötzlich in den Weg, dass Sie nicht mehr halten konnten.
    [met_in_own_lane] Der andere kam Ihnen auf Ihrer Seite entgegen.
    [broke_no_rule] Sie durften dort fahren und mussten nicht warten.
   *[unrecorded] Ein Grund ist nicht vermerkt.
}
offence-leaving_scene = Unfallflucht
offence-leaving_scene-why = Nach einem Unfall müssen Sie in der Nähe anhalten, gleich wer schuld ist.
offence-no_licence = Fahren ohne Fahrerlaubnis
offence-no_licence-why = Sie fuhren ohne Fahrerlaubnis für dieses Fahrzeug.
offence-driving_while_banned = Fahren trotz Fahrverbots
offence-driving_while_banned-why = Sie fuhren während eines Fahrverbots.
offence-no_insurance = Ohne Versicherung gefahren
offence-no_insurance-why = Sie fuhren ein nicht versichertes Fahrzeug.
offence-unroadworthy = Fahrzeug nicht verkehrssicher
offence-unroadworthy-why = Sie sind mit defekter Leuchte, plattem Reifen oder Unfallschaden weitergefahren.
