"""The Mini App, asked for at its public address as a phone would."""

import aiohttp

from tg_bot.doctor.finding import Finding, ok, warn

TIMEOUT = aiohttp.ClientTimeout(total=10)
FIX = "Start the bot, and have your web server pass /app/ to CHINESE_TEN_APP_PORT."


async def check_app(url: str) -> Finding:
    """At worst a warning, since the game in the chat does not need it."""
    async with aiohttp.ClientSession(timeout=TIMEOUT) as session:
        try:
            async with session.get(url, raise_for_status=True, allow_redirects=False) as page:
                if b"<title>Chinese Ten" not in await page.content.read(4096):
                    return warn("app", f"{url} is some other page. {FIX}")
            async with session.ws_connect(f"{url}socket"):
                return ok("app", f"{url} serves the page and its socket.")
        except aiohttp.WSServerHandshakeError:
            fix = "Have your web server pass WebSocket upgrades to the bot."
            return warn("app", f"{url} serves the page, but not its socket. {fix}")
        except aiohttp.ClientResponseError as error:
            return warn("app", f"{url} answers {error.status}. {FIX}")
        except aiohttp.ClientSSLError:
            fix = "Give your web server a certificate for that name, such as Let's Encrypt's."
            return warn("app", f"{url} has no HTTPS that a phone would trust. {fix}")
        except (aiohttp.ClientError, TimeoutError):
            return warn("app", f"{url} does not answer. {FIX}")
