"""What Learn asks and how it is marked, without Django, so that a script can make it too."""
