// Shifts the page's calendar by `clockShift` milliseconds. Timers and performance.now are left alone.
{
  const RealDate = Date;
  const now = () => RealDate.now() + (globalThis.clockShift ?? 0);
  globalThis.Date = new Proxy(RealDate, {
    construct: (_, parts) => new RealDate(...(parts.length ? parts : [now()])),
    get: (_, name) => (name === "now" ? now : RealDate[name]),
  });
}
