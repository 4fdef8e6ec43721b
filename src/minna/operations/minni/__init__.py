"""Operations in the shapes that Minni's clients expect."""
