"""The time-loop mystery in Moose Jaw, 1959."""
