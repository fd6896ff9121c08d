"""What every screen of both games stands in: the frame, routes, dialogs and notices."""
