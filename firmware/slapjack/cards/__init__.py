"""What any card game is made of. It knows no time: it is told who slapped what."""
