"""Everything that is drawn, heard or pressed."""
