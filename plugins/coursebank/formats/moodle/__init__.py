"""What GIFT and Moodle XML share."""
