sound-mute = Mute
sound-here = Play the sound on this device
