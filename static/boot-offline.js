// Offline play and updates.
