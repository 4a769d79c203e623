caption-crash = Crash
caption-gears = Gears grinding
caption-horn = Horn
caption-kerb = Tyre hits the kerb
caption-siren = Siren
caption-stall = Engine stalls
caption-tyres = Tyres sliding
