"""Killing a server's bot workers while Hard is waiting on one."""

import asyncio

import psutil

from tests.servers import wait_for


def workers_of(*servers):
    children = [child for each in servers for child in psutil.Process(each.process.pid).children()]
    return [child for child in children if "spawn_main" in " ".join(child.cmdline())]


async def kill_in_mid_thought(servers, is_thinking):
    """Freezing them first makes sure that a question is unanswered when they die."""
    workers = await asyncio.to_thread(wait_for, lambda: workers_of(*servers))
    try:
        for worker in workers:
            worker.suspend()
        await asyncio.to_thread(wait_for, is_thinking)
    finally:
        for worker in workers:
            worker.kill()


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
