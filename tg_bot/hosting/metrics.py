"""What the bot counts. None of it names a person, a chat or a card."""

from prometheus_client import Counter, Gauge, Histogram

_NAME = "chinese_ten"

REQUESTS = Counter(f"{_NAME}_requests", "Updates handled", ["kind", "outcome"])
REQUEST_SECONDS = Histogram(f"{_NAME}_request_seconds", "Time to handle an update", ["kind"])
DROPPED = Counter(f"{_NAME}_dropped_updates", "Updates that were too large or unreadable")
UNDELIVERED = Counter(f"{_NAME}_undelivered", "Sends and edits that failed", ["cause"])
JOBS = Gauge(f"{_NAME}_jobs", "Requests and rooms being worked on")
TAKEOVERS = Counter(f"{_NAME}_takeovers", "Jobs taken over from a holder that did not finish")
DAMAGED = Counter(f"{_NAME}_damaged_documents", "Documents set aside as unreadable")
PEOPLE = Gauge(f"{_NAME}_people", "People who have played or practised")
GROUPS = Gauge(f"{_NAME}_groups", "Groups that have used the bot, and not removed it")
DEALS_TODAY = Gauge(f"{_NAME}_deals_today", "Deals finished since midnight UTC, by all processes")
HANDS_TODAY = Gauge(f"{_NAME}_hands_today", "Hands in those deals", ["route"])
APP_PAGES = Gauge(f"{_NAME}_app_pages", "Mini App pages connected to this process")
FAULTS = Counter(f"{_NAME}_faults", "Warnings and errors logged")
