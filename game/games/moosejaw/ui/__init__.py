"""The screens of Moose Jaw."""
