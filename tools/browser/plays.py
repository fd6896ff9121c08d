"""Makes a play of Stacked in one go, by the clicks that a screen reader would send."""

MAKE_PLAY = """play => {
    const click = (selector) => document.querySelector(selector)?.click();
    for (const [row, col, tile] of play) {
        const isBlank = tile !== tile.toUpperCase();
        click(`[data-rack] [data-tile="${isBlank ? "?" : tile}"]`);
        click(`[data-square="${row},${col}"]`);
        if (isBlank) click(`[data-letter="${tile.toUpperCase()}"]`);
    }
    click("[data-action=play]");
}"""
