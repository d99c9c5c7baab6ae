from dataclasses import dataclass


@dataclass
class Figure:
    name: str
    value: str
    target: str = ""
    met: bool | None = None


def at_most(name, value, limit, unit):
    return Figure(name, f"{value:.2f} {unit}", f"≤ {limit:.3g} {unit}", value <= limit)


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]
