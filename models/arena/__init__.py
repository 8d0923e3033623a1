"""The basketball arena: floor, hoops, courtside and stands."""
