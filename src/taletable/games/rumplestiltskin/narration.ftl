## The public game. $name is the player who acts or suffers, $about the one spoken of.

rumplestiltskin-night_fell = Night falls on the village.
rumplestiltskin-dawn_came = The sky grows pale.
rumplestiltskin-quiet_night = Morning comes, and nobody was harmed in the night.
rumplestiltskin-saved = The Imps came for { $name }, but the Fairy Godmother stood in the door.
rumplestiltskin-revived = The Imps left { $name } for dead, but a drop of the Witch's potion undid their work.
rumplestiltskin-died = { $how } { $shown }
rumplestiltskin-died-night = Morning comes, but not for { $name }, killed in the night.
rumplestiltskin-died-stake = { $name } burns at the stake.
rumplestiltskin-died-poison = { $name } bites a shining apple, and falls dead.
rumplestiltskin-shown-imp = { $name } was an Imp!
rumplestiltskin-shown-no-imp = { $name } was no Imp.
rumplestiltskin-shown-card = { $name } held this card: { $card }.
rumplestiltskin-stated-claim = { $name }: “My card is the { $about }.”
rumplestiltskin-stated-accuse = { $name }: “I suspect { $about }.”
rumplestiltskin-stated-vouch = { $name }: “I trust { $about }.”
rumplestiltskin-stated-expose = { $name }: “I checked { $about }: an Imp!”
rumplestiltskin-stated-clear = { $name }: “I checked { $about }: no Imp.”
rumplestiltskin-vote_opened = The time for talk is over. Vote!
rumplestiltskin-voted = { $name } votes for { $about }.
rumplestiltskin-voted-nobody = { $name } votes for nobody.
rumplestiltskin-unvoted = { $name } takes the vote back.
rumplestiltskin-runoff = No majority. The run-off is between { $names }.
rumplestiltskin-verdict-majority = A majority has chosen { $name }.
rumplestiltskin-verdict-lead = { $name } has the most votes.
rumplestiltskin-verdict-lot = The votes are tied, and the lot falls on { $name }.
rumplestiltskin-verdict-hands = The raised hands choose { $name }.
rumplestiltskin-verdict-nobody = The day ends with no verdict.
rumplestiltskin-ended-characters = The last Imp is gone. The village sleeps safe, happily ever after.
rumplestiltskin-ended-imps = Nobody is left who can stop them. The village belongs to the Imps.

## Secrets

rumplestiltskin-dealt = Your card: { $card }.
rumplestiltskin-chose-kill = { $name } picks { $about } as the victim.
rumplestiltskin-chose-protect = { $name } shields { $about }.
rumplestiltskin-chose-investigate = { $name } asks the Mirror about { $about }.
rumplestiltskin-chose-dream = { $name } dreams of { $about }.
rumplestiltskin-chose-peek = { $name } peeks.
rumplestiltskin-chose-revive = { $name } pours the potion for { $about }.
rumplestiltskin-chose-poison = { $name } hands the apple to { $about }.

## What each card reads at night, and at dawn if it learns nothing. Keep them about equally long.

rumplestiltskin-night-imp = Pick tonight's victim of the Imps.
rumplestiltskin-night-godmother = Pick the one you shield tonight.
rumplestiltskin-night-sheriff = Pick the one you check tonight.
rumplestiltskin-night-witch = Pick the one you dream of tonight.
rumplestiltskin-night-child = Pick a dream, or yourself to peek.
rumplestiltskin-night-villain = Pick the one you dream of tonight.
rumplestiltskin-night-cursed = Pick the one you dream of tonight.
rumplestiltskin-night-character = Pick the one you dream of tonight.
rumplestiltskin-dawn-nothing = You heard an owl, and learned nothing.
rumplestiltskin-dawn-nothing--2 = The wind told you nothing in the night.
rumplestiltskin-dawn-nothing--3 = You wake no wiser than you went to bed.
rumplestiltskin-dawn-nothing--4 = The Mirror has no news for you today.

## What to do. These never depend on the card.

rumplestiltskin-prompt-night = It is night. Pick a player, and confirm.
rumplestiltskin-prompt-night-done = You have chosen. Keep quiet until dawn.
rumplestiltskin-prompt-dawn = It is dawn. Read your secret line.
rumplestiltskin-prompt-dawn-done = Keep a straight face. Morning is near.
rumplestiltskin-prompt-talk = Talk! Who is an Imp?
rumplestiltskin-prompt-talk-done = You are ready. The vote starts when most are.
rumplestiltskin-prompt-vote = Vote for the one you suspect. { $majority } votes decide.
rumplestiltskin-prompt-vote-done = You can still change your vote. { $majority } votes decide.
rumplestiltskin-prompt-runoff = Run-off! Vote for one of the accused.
rumplestiltskin-prompt-runoff-done = You can still change your vote.
rumplestiltskin-prompt-dead = You are out. Watch, but say nothing.
rumplestiltskin-prompt-watch-night = It is night. Everyone chooses in secret.
rumplestiltskin-prompt-watch-dawn = It is dawn. Everyone reads a secret line.
rumplestiltskin-prompt-watch-talk = The village talks. Who is an Imp?
rumplestiltskin-prompt-watch-vote = The village votes. { $majority } votes decide.
rumplestiltskin-prompt-watch-runoff = Run-off! The village votes again.
rumplestiltskin-prompt-over-characters = The Characters win!
rumplestiltskin-prompt-over-characters-won = The Characters win, and you with them!
rumplestiltskin-prompt-over-characters-lost = The Characters win. You lose this one.
rumplestiltskin-prompt-over-imps = The Imps win!
rumplestiltskin-prompt-over-imps-won = The Imps win, and you with them!
rumplestiltskin-prompt-over-imps-lost = The Imps win. You lose this one.

rumplestiltskin-pause-cards = Everyone: look at your card, and show it to nobody.
rumplestiltskin-pause-verdict = The day is over.
rumplestiltskin-pause-defence = The accused may speak. Hear them out.

## A role in a line, for the host who builds the deck.

rumplestiltskin-role-godmother = Shields one player a night.
rumplestiltskin-role-sheriff = Learns each night whether one player is an Imp.
rumplestiltskin-role-witch = Has one potion that saves a victim, and one apple that takes a player out.
rumplestiltskin-role-child = May peek at night for a glimpse of an Imp, and may be caught.
rumplestiltskin-role-villain = Wins with the Imps, and looks innocent to the Sheriff.
rumplestiltskin-role-cursed = Is innocent, and looks like an Imp to the Sheriff.
