"""What a clinician should read first, how much is signed, and which signatures an edit ends."""
