caption-crash = Aufprall
caption-gears = Getriebe kracht
caption-horn = Hupe
caption-kerb = Reifen trifft den Bordstein
caption-siren = Sirene
caption-stall = Motor abgewürgt
caption-tyres = Reifen rutschen
