"""Turn labelled data into packs that a person can read and edit."""
