## Sharing a device

device-pass-to = Hand the phone to { $name }
device-look-away = Everyone else, look away.
device-i-am = I am { $name }
device-the-mirror = the Mirror
device-who = Who needs the phone?
device-hide = Done, put it away
device-prompt = { $name }: { $prompt }
device-name = A player's name
device-add = Add
device-or-emblem = Or tap an animal, with no typing:
device-add-emblem = Add { $name }
device-no-phone = Add someone without a phone

emblem-0 = Fox
emblem-1 = Owl
emblem-2 = Frog
emblem-3 = Cat
emblem-4 = Rabbit
emblem-5 = Bear
emblem-6 = Hedgehog
emblem-7 = Swan
emblem-8 = Fish
emblem-9 = Snail
emblem-10 = Butterfly
emblem-11 = Bee

## Moving a seat to another phone

claim-ask = My seat was on another phone
claim-ask-beside = Bring a seat to this device
claim-title = Move a seat here
claim-who = Whose seat? Everybody will see that it has moved.
claim-waiting = Ask the host to approve request { $number }.
claim-asked = Request { $number }: another device asks for the seat of { $name }.
claim-grant = Approve
claim-deny = Refuse
