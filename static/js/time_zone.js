// Tells the server this device's time zone, so that the dates it writes are the player's own.

const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
const secure = location.protocol === "https:" ? "; Secure" : "";
const LONGEST = 400 * 24 * 60 * 60; // As in identity.py. Every page renews it.

if (zone) document.cookie = `dominoes_time_zone=${zone}; Path=/; Max-Age=${LONGEST}; SameSite=Lax${secure}`;
