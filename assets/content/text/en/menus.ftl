language-name = English
game-name = Give Way
tagline = Real roads. Real rules.
paused = Paused
loading = Building the town
tip-guide = { $key } shows every control while you drive.
tip-map = { $key } opens the map. Choose a place on it, and you are guided there.
tip-camera = { $key } changes the camera. From the driver's seat, the mirrors work.
tip-tickets = { $key } pauses, and lets you read your last tickets again.
menu-drive = Drive now
menu-continue = Continue
menu-resume = Resume
this-drive = This drive
figure-distance = Distance
figure-time = Time
figure-collisions = Collisions
figure-tickets = Tickets
menu-end-drive = End the drive
menu-quit = Quit
menu-back = Back
menu-ok = OK
hint-select = Select
hint-back = Back
hint-cancel = Cancel
hint-pan = Move
hint-zoom = Zoom
hint-destination = Set destination
hint-no-destination = Clear it

## First run

welcome = Welcome to Give Way
welcome-body = A few questions before you set off. You can change every answer later.
welcome-controls = Controls
welcome-controls-help = The keyboard and pads work as they are: W, A, S and D drive. Open this to change them, or to set up a wheel.
welcome-start = Start with the instructor
welcome-start-help = Begins a career, in the car with your first lesson.
welcome-done = Go to the main menu

## Free drive

free-drive = Free drive
free-drive-help = Choose a town, a vehicle, the hour and the weather.
free-drive-start = Start
town = Town
country = Traffic law
country-help = Decides the side of the road, the signs, who has priority and what an offence costs.
pack-gb = Great Britain
pack-de = Germany
pack-us-ca = California
vehicle = Vehicle
change-vehicle = Change vehicle
hour = Time of day
weather = Weather
weather-clear = Clear
weather-rain = Rain
weather-fog = Fog
weather-snow = Snow
changing-weather = Weather changes
drive-date = Month and day
drive-plate = Number on your plate
drive-occupants = People in the vehicle
drive-licence = Years since your test
drive-alcohol = Alcohol in your blood
drive-alcohol-help = It is what a roadside test would find. The steering stays as it is.
traffic = Vehicles in town
pedestrians = People on foot
aggression = Aggressive drivers
aggression-help = How many drivers speed, follow closely and take small gaps.
hazards = Sudden hazards
hazards-help = How often something unexpected happens in front of you.
figure-mass = Mass
figure-length = Length
figure-power = Power
figure-gears = Gears
figure-side = Keep
figure-side-left = Left
figure-side-right = Right
figure-priority = Priority by side
figure-priority-left = From the left
figure-priority-right = From the right
figure-turn-on-red = Turn on red
figure-allowed = After a stop
figure-no = No
figure-urban = In town
figure-rural = Out of town
figure-motorway = Motorway
figure-motorway-none = No limit
body-style-hatchback = Hatchback
body-style-fastback = Fastback
body-style-saloon = Saloon
body-style-roadster = Roadster
body-style-suv = SUV
body-style-van = Van
body-style-bus = Bus
body-style-box-truck = Lorry
body-style-tractor-unit = Articulated lorry
body-style-motorcycle = Motorcycle
body-style-armoured = Armoured car
body-style-tank = Tank
import-town = Import a map file
import-town-stand-in = No pack has the law of the place where this town lies, so the most alike is chosen.
import-town-help = Drive anywhere that OpenStreetMap has mapped.
picker-browse = Browse…
picker-any = All files
picker-otherwise = Or drop the file on this window, or enter its path.
picker-path = Path
picker-open = Open
picker-map = Map
picker-advice = Choose an .osm, .osm.gz, .osm.bz2 or .pbf file, or drop one on this window. To get one, find your town on openstreetmap.org and press Export. Map data is © OpenStreetMap contributors, under the Open Database License.

## Mods

mods = Mods
mods-none = No mods are installed.
mods-named = From the command line
mods-broken = A mod has a fault. The last version that worked stays in use.
mods-not-loaded = ⚠ { $name } (not loaded)
mods-left-out = The marked mods are left out. All the others that are switched on are in use.
mods-advice = Rules and text reload as you save them; towns, road codes and vehicles with the next drive. Put a mod's folder or zip here:

## Photo mode

photo-take = Take the photo
photo-take-help = Fly with the driving keys, rise and sink with the indicators, and drag with the right mouse button to look.
photo-saved = Saved as { $path }
photo-exposure = Exposure
photo-roll = Tilt
photo-blur = Blur

## Notices

notice-drive-failed = The drive could not start
notice-drive-failed-body = Something is wrong with the town, the vehicle or the traffic law that was chosen.
notice-file-damaged = A file was damaged
notice-file-damaged-body = The game has started it afresh. The damaged file has been kept.
notice-file-newer = From a newer release
notice-file-newer-body = A newer Give Way wrote this file, so it is left as it is. You can play, but nothing is saved to it. Update the game to use it.
notice-settings-unsaved = Settings are not being saved
notice-settings-unsaved-body = Your changes work, but will be lost when you quit.
notice-photo-unsaved = The photo was not saved
notice-photo-unsaved-body = Its file could not be written.
notice-no-file = There is no such file
notice-no-file-body = Check the path, and include the file's ending.
notice-motor-failed = The wheel gives no force
notice-motor-failed-body = You can still steer with it. Check its power and its driver, and close other programs that use it. If it has no motor, set Force feedback to 0 in the settings.
notice-device-lost = A device was unplugged
notice-device-lost-body = The game is paused. Plug it in again and it will work as before.
