school = Driving school
