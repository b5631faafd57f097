tv-sound = Switch the sound on
tv-may-sleep = This browser cannot keep the screen awake. Switch off its screen saver.
