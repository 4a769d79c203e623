settings = Einstellungen
settings-game = Sprache und Anzeige
settings-driving = Getriebe und Fahrhilfen
settings-view = Kamera und Sitz
settings-graphics = Grafik
settings-sound = Ton
settings-telemetry = Telemetrie
language = Sprache
units = Einheiten
units-help = Gilt für Tempo und Entfernungen auf dem Bildschirm. Schilder und Armaturen behalten die Einheit ihres Landes.
units-local = Wie auf den Schildern
units-metric = Kilometer
units-imperial = Meilen
interface-scale = Größe der Oberfläche
captions = Untertitel für Geräusche

## Getriebe und Fahrhilfen

gearbox = Getriebe
gearbox-automatic = Automatik
gearbox-manual = Schaltgetriebe
assists = Fahrhilfen
assists-relaxed = Entspannt
assists-relaxed-help = Alle Fahrhilfen und etwas mehr Haftung, als echte Reifen haben.
assists-normal = Normal
assists-normal-help = Alle Fahrhilfen eines modernen Autos. Gekuppelt wird für Sie.
assists-simulation = Simulation
assists-simulation-help = Keine Hilfen. Räder blockieren, und der Motor lässt sich abwürgen.
assists-custom = Eigene
assists-custom-help = Die Fahrhilfen, die Sie einzeln gewählt haben.
assist-abs = Antiblockiersystem
assist-traction = Traktionskontrolle
assist-stability = Stabilitätskontrolle
assist-clutch = Automatische Kupplung
assist-hill-hold = Berganfahrhilfe
assist-hill-hold-help = Hält das Fahrzeug am Hang und löst die Handbremse beim Anfahren.
assist-steering = Sanftere Lenkung bei Tempo
assist-steering-help = Für Tastatur, Maus und Gamepad. Ein Lenkrad wirkt immer direkt.
assist-grip = Mehr Haftung
assist-strain = Belastung des Fahrers
assist-strain-help = Harte Kurven und Müdigkeit machen das Lenken langsamer und ungenauer.

## Bild

camera = Kamera
camera-chase = Hinter dem Fahrzeug
camera-cockpit = Fahrersitz
camera-bonnet = Motorhaube
camera-top = Von oben
camera-free = Frei
camera-free-help = Mit dem Ziffernblock fliegen, mit der rechten Maustaste umsehen.
field-of-view = Sichtfeld
seat-height = Sitzhöhe
seat-forward = Sitz nach vorn
mirrors = Funktionierende Spiegel
mirrors-out = Außenspiegel nach außen
mirrors-out-help = Weiter außen sehen Sie mehr vom toten Winkel.
mirrors-up = Außenspiegel nach oben
mirrors-up-help = Weiter unten sehen Sie beim Einparken den Bordstein.
reversing-view = Rückfahransicht
motion = Bewegung
head-lean = Kopf neigt sich in Kurven
crash-blur = Unfall trübt die Sicht
drooping-lids = Müde Augen fallen zu
quality = Qualität
quality-low = Niedrig
quality-medium = Mittel
quality-high = Hoch
fullscreen = Vollbild
vsync = Vertikale Synchronisation
performance-overlay = Bildzeit und Speicher anzeigen

## Ton

volume-master = Gesamt
volume-engine = Motor
volume-effects = Reifen, Wetter, Schalter
volume-traffic = Verkehr
volume-voice = Fahrlehrer, Prüfer, Navi

## Telemetrie

outgauge = OutGauge senden
outgauge-help = Tempo, Drehzahl, Gang und Leuchten, für ein Armaturenbrett.
outgauge-address = OutGauge-Adresse
outgauge-address-help = IP-Adresse und UDP-Port. 127.0.0.1 ist dieser Rechner.
outsim = OutSim senden
outsim-help = Position, Lage und Beschleunigung, für eine Bewegungsplattform.
outsim-address = OutSim-Adresse
outsim-address-help = { outgauge-address-help }

head-tracking = Headtracking
opentrack = opentrack folgen
opentrack-help = Der Kopf dreht die Sicht vom Fahrersitz, und der Prüfer sieht jeden Blick. In opentrack als Output „UDP over network“ wählen.
opentrack-address = Empfangen auf
opentrack-address-help = IP-Adresse und UDP-Port, an die opentrack sendet. 127.0.0.1 ist dieser Rechner.
opentrack-off = Es wird nichts empfangen.
opentrack-silent = Von opentrack ist noch nichts gekommen.
opentrack-refused = Diese Adresse lässt sich nicht verwenden: { $cause }
opentrack-following = Blick { $look ->
        [left] nach links
        [right] nach rechts
        [inside_mirror] in den Innenspiegel
        [left_mirror] in den linken Spiegel
        [right_mirror] in den rechten Spiegel
        [left_shoulder] über die linke Schulter
        [right_shoulder] über die rechte Schulter
       *[ahead] nach vorn
    }.
