"""Rules and computer players. No Discord, asyncio, SQL, clock or prose."""
