"""Operations that only the server offers: for programs, and for its web page."""
