"""The figures on a shield. Each is one path within 50 of the origin, and its holes are cut out."""

CHARGES = {
    "mullet": "M0-48L12-13H49L19 9L30 45L0 23L-30 45L-19 9L-49-13H-12Z",
    "crescent": "M-16-42A45 45 0 1 0 16-42A33 33 0 1 1-16-42Z",
    "heart": "M0 46C-14 28-45 12-45-16C-45-44-10-50 0-22C10-50 45-44 45-16C45 12 14 28 0 46Z",
    "cross paty": (
        "M-22-46H22Q8-26 7-7Q26-8 46-22V22Q26 8 7 7Q8 26 22 46H-22Q-8 26-7 7Q-26 8-46 22V-22"
        "Q-26-8-7-7Q-8-26-22-46Z"
    ),
}
# These stay clear when they are small.
SIMPLE_CHARGES = ("mullet", "crescent", "heart", "cross paty")
