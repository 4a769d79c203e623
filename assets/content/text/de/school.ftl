school = Fahrschule
