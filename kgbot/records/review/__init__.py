"""What clinicians review: failures, dangers and labels."""
