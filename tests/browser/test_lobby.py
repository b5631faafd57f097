"""From the front page to the start of a game."""


def test_phones_have_no_secure_context(open_room):
    (page,) = open_room("cinderella", 1, bots=1, start=False).phones
    assert page.evaluate("isSecureContext") is False
