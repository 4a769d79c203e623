language-name = Deutsch
game-name = Give Way
tagline = Echte Straßen. Echte Regeln.
paused = Pause
loading = Die Stadt wird gebaut
tip-guide = { $key } zeigt während der Fahrt alle Tasten.
tip-map = { $key } öffnet die Karte. Wählen Sie ein Ziel, und das Navi führt Sie hin.
tip-camera = { $key } wechselt die Kamera. Vom Fahrersitz aus funktionieren die Spiegel.
tip-tickets = { $key } hält das Spiel an und zeigt Ihre letzten Strafzettel.
menu-drive = Sofort losfahren
menu-continue = Fortsetzen
menu-resume = Weiterfahren
this-drive = Diese Fahrt
figure-distance = Strecke
figure-time = Fahrzeit
figure-collisions = Unfälle
figure-tickets = Strafzettel
menu-end-drive = Fahrt beenden
menu-quit = Spiel beenden
menu-back = Zurück
menu-ok = OK
hint-select = Auswählen
hint-back = Zurück
hint-cancel = Abbrechen
hint-pan = Verschieben
hint-zoom = Zoom
hint-destination = Ziel setzen
hint-no-destination = Ziel löschen

## Erster Start

welcome = Willkommen bei Give Way
welcome-body = Ein paar Fragen vor der ersten Fahrt. Jede Antwort lässt sich später ändern.
welcome-controls = Steuerung
welcome-controls-help = Tastatur und Gamepads funktionieren sofort: Sie fahren mit W, A, S und D. Hier ändern Sie die Belegung oder richten ein Lenkrad ein.
welcome-start = Erste Fahrstunde beginnen
welcome-start-help = Beginnt eine Karriere, im Auto mit Ihrer ersten Fahrstunde.
welcome-done = Zum Hauptmenü

## Freie Fahrt

free-drive = Freie Fahrt
free-drive-help = Stadt, Fahrzeug, Uhrzeit und Wetter wählen.
free-drive-start = Losfahren
town = Stadt
country = Verkehrsrecht
country-help = Bestimmt Straßenseite, Schilder, Vorfahrt und was ein Verstoß kostet.
pack-gb = Großbritannien
pack-de = Deutschland
pack-us-ca = Kalifornien
vehicle = Fahrzeug
change-vehicle = Fahrzeug wechseln
hour = Uhrzeit
weather = Wetter
weather-clear = Heiter
weather-rain = Regen
weather-fog = Nebel
weather-snow = Schnee
changing-weather = Wechselndes Wetter
drive-date = Monat und Tag
drive-plate = Zahl auf dem Kennzeichen
drive-occupants = Personen im Fahrzeug
drive-licence = Jahre seit der Prüfung
drive-alcohol = Alkohol im Blut
drive-alcohol-help = Das würde ein Test am Straßenrand ergeben. Die Lenkung bleibt, wie sie ist.
traffic = Fahrzeuge in der Stadt
pedestrians = Fußgänger
aggression = Aggressive Fahrer
aggression-help = Wie viele Fahrer rasen, dicht auffahren und kleine Lücken nutzen.
hazards = Plötzliche Gefahren
hazards-help = Wie oft vor Ihnen etwas Unerwartetes geschieht.
figure-mass = Masse
figure-length = Länge
figure-power = Leistung
figure-gears = Gänge
figure-side = Verkehr fährt
figure-side-left = Links
figure-side-right = Rechts
figure-priority = Vorfahrt nach Seite
figure-priority-left = Von links
figure-priority-right = Von rechts
figure-turn-on-red = Abbiegen bei Rot
figure-allowed = Nach Halt
figure-no = Nein
figure-urban = Innerorts
figure-rural = Außerorts
figure-motorway = Autobahn
figure-motorway-none = Kein Limit
body-style-hatchback = Kompaktwagen
body-style-fastback = Fließheck
body-style-saloon = Limousine
body-style-roadster = Roadster
body-style-suv = SUV
body-style-van = Transporter
body-style-bus = Bus
body-style-box-truck = Lkw
body-style-tractor-unit = Sattelzug
body-style-motorcycle = Motorrad
body-style-armoured = Panzerwagen
body-style-tank = Panzer
import-town = Kartendatei importieren
import-town-stand-in = Für den Ort dieser Stadt gibt es kein eigenes Regelwerk, daher ist das ähnlichste gewählt.
import-town-help = Überall fahren, wo OpenStreetMap Straßen kennt.
picker-browse = Durchsuchen…
picker-any = Alle Dateien
picker-otherwise = Oder ziehen Sie die Datei auf dieses Fenster, oder geben Sie ihren Pfad ein.
picker-path = Pfad
picker-open = Öffnen
picker-map = Karte
picker-advice = Wählen Sie eine .osm-, .osm.gz-, .osm.bz2- oder .pbf-Datei oder ziehen Sie sie auf dieses Fenster. Sie erhalten sie auf openstreetmap.org über „Export“. Kartendaten © OpenStreetMap-Mitwirkende, unter der Open Database License.

## Mods

mods = Mods
mods-none = Es sind keine Mods installiert.
mods-named = Von der Befehlszeile
mods-broken = Eine Mod hat einen Fehler. Der letzte funktionierende Stand bleibt aktiv.
mods-not-loaded = ⚠ { $name } (nicht geladen)
mods-left-out = Die markierten Mods bleiben außen vor. Alle anderen eingeschalteten sind aktiv.
mods-advice = Regeln und Texte werden beim Speichern neu geladen, Städte, Verkehrsordnungen und Fahrzeuge mit der nächsten Fahrt. Ordner oder Zip-Datei einer Mod gehören hierher:

## Fotomodus

photo-take = Foto aufnehmen
photo-take-help = Mit den Fahrtasten fliegen, mit den Blinkern steigen und sinken, mit der rechten Maustaste umsehen.
photo-saved = Gespeichert als { $path }
photo-exposure = Belichtung
photo-roll = Neigung
photo-blur = Unschärfe

## Hinweise

notice-drive-failed = Die Fahrt konnte nicht starten
notice-drive-failed-body = Mit der gewählten Stadt, dem Fahrzeug oder dem Verkehrsrecht stimmt etwas nicht.
notice-file-damaged = Eine Datei war beschädigt
notice-file-damaged-body = Das Spiel hat sie neu angelegt. Die beschädigte Datei bleibt erhalten.
notice-file-newer = Aus einer neueren Version
notice-file-newer-body = Ein neueres Give Way hat diese Datei geschrieben, darum bleibt sie, wie sie ist. Sie können spielen, aber in ihr wird nichts gespeichert. Aktualisieren Sie das Spiel, um sie zu nutzen.
notice-settings-unsaved = Einstellungen nicht gespeichert
notice-settings-unsaved-body = Ihre Änderungen wirken, gehen aber beim Beenden verloren.
notice-photo-unsaved = Foto nicht gespeichert
notice-photo-unsaved-body = Die Datei ließ sich nicht schreiben.
notice-no-file = Diese Datei gibt es nicht
notice-no-file-body = Prüfen Sie den Pfad, und geben Sie auch die Dateiendung an.
notice-motor-failed = Das Lenkrad gibt keine Kraft ab
notice-motor-failed-body = Sie können damit weiter lenken. Prüfen Sie Netzteil und Treiber, und schließen Sie andere Programme, die es nutzen. Hat es keinen Motor, stellen Sie Force-Feedback in den Einstellungen auf 0.
notice-device-lost = Ein Gerät wurde getrennt
notice-device-lost-body = Das Spiel ist angehalten. Schließen Sie das Gerät wieder an, dann geht es wie zuvor.
