def halve(seed, size, twice):
    return {"half": size / (4 if twice else 2), "row": [size, seed]}
