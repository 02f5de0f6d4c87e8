from trumps_client.cli.main import main

main(prog_name="trumps")
