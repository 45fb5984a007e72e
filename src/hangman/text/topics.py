"""What the topics of the starter vocabulary are called."""

from hangman.engine.errors import Message

TOPICS = {
    "greetings": Message("Greetings"),
    "numbers": Message("Numbers"),
    "colors": Message("Colours"),
    "family": Message("Family"),
    "calendar": Message("Days and months"),
    "time": Message("Time and seasons"),
    "body": Message("The body"),
    "clothes": Message("Clothes"),
    "food": Message("Food"),
    "fruit": Message("Fruit and vegetables"),
    "kitchen": Message("Kitchen"),
    "home": Message("Home"),
    "school": Message("School"),
    "animals": Message("Animals"),
    "nature": Message("Nature"),
    "weather": Message("Weather"),
    "town": Message("Town"),
    "transport": Message("Transport"),
    "people": Message("People and jobs"),
    "hobbies": Message("Free time"),
    "things": Message("Everyday things"),
    "health": Message("Health"),
    "feelings": Message("Feelings"),
    "verbs": Message("Everyday verbs"),
    "adjectives": Message("Describing words"),
    "questions": Message("Questions and directions"),
}
